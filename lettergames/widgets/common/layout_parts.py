"""What a layout holds."""

from PySide6.QtWidgets import QLayout, QWidget


def parts_of(layout: QLayout) -> list[QLayout | QWidget]:
    """In order. It avoids `itemAt`, whose wrappers outlive their items and get mistaken for newer objects."""
    owner = layout.parentWidget()
    children = (*layout.children(), *(owner.children() if owner else ()))
    places = {layout.indexOf(child): child for child in children if isinstance(child, QLayout | QWidget)}
    return [places[index] for index in sorted(places) if index >= 0]
