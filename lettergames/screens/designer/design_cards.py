"""Cards that change a design: its scene, its shape, and a hidden message."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from lettergames.core.language import tr
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.designer.message import LONGEST_MESSAGE, message_letters
from lettergames.core.snake.scenes import SCENES
from lettergames.core.snake.sheet import InvalidSheet
from lettergames.render.scenery.banner import paint_scene_picture
from lettergames.render.snake.grid_shapes import GRID_SHAPES, GridShape, character_rows, paint_shape
from lettergames.screens.designer.verdict import sentence
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import form, label, named, show_text
from lettergames.widgets.designer.picture_list import PictureList

Done = Callable[[Design], object]
_FIRST_CHARACTER = "7"


class SceneCard(Card):
    """Choosing a scene from pictures."""

    def __init__(self, design: Design, done: Done) -> None:
        scenes = {**SCENES, "": tr("Plain")}
        pictures = {name: partial(paint_scene_picture, scene=key) for key, name in scenes.items()}
        self.pictures = PictureList(tr("Scenes"), pictures, rows=4)
        super().__init__(tr("Where is your sheet set?"), self.pictures, width=1110)
        self._design, self._done, self._keys = design, done, list(scenes)
        self.pictures.setCurrentRow(self._keys.index(design.scene if design.scene in scenes else ""))
        self.pictures.itemDoubleClicked.connect(self._take)
        self.first_focus = self.pictures
        self.answer(tr("Cancel"))
        self.add_button(tr("Use this scene"), self._take, primary=True)

    def _take(self) -> None:
        design = replace(self._design, scene=self._keys[self.pictures.currentRow()])
        self.close_and(partial(self._done, design))


class ShapeCard(Card):
    """Choosing a shape, a number or an initial for the grid."""

    def __init__(self, design: Design, done: Done) -> None:
        self._text = named(tr("Number or initial"), QLineEdit(_FIRST_CHARACTER))
        self._text.setValidator(
            QRegularExpressionValidator(QRegularExpression(r"[A-Za-z]|[0-9]{1,2}"), self._text)
        )
        pictures = {shape.name: partial(paint_shape, shape=shape) for shape in self._shapes()}
        self.pictures = PictureList(tr("Shapes"), pictures, rows=1)
        super().__init__(tr("Start from a shape"), self.pictures, form(self._text), width=820)
        if len(design.blanks) < design.width * design.height or design.things:
            self.add(label(tr("The shape takes the place of your grid. Undo brings it back."), "quiet"))
        self._design, self._done = design, done
        self.pictures.setCurrentRow(0)
        self.pictures.itemDoubleClicked.connect(self._take)
        self._text.textEdited.connect(self._follow_text)
        self.first_focus = self.pictures
        self.answer(tr("Cancel"))
        self.add_button(tr("Use this shape"), self._take, primary=True)

    def _shapes(self) -> list[GridShape]:
        rows = character_rows(self._text.text().upper() or _FIRST_CHARACTER)
        return [*GRID_SHAPES, GridShape(tr("Number or initial"), "party", rows)]

    def _follow_text(self) -> None:
        self.pictures.set_picture(len(GRID_SHAPES), partial(paint_shape, shape=self._shapes()[-1]))
        self.pictures.setCurrentRow(len(GRID_SHAPES))

    def _take(self) -> None:
        shape = self._shapes()[self.pictures.currentRow()]
        design = replace(self._design.shaped(shape.rows), scene=self._design.scene or shape.scene)
        self.close_and(partial(self._done, design))


class MessageCard(Card):
    """Asking for a name or a greeting to hide in the grid."""

    def __init__(self, design: Design, done: Done) -> None:
        self._text = named(tr("Message"), QLineEdit(placeholderText=tr("Happy birthday Chloé")))
        self._text.setMaxLength(LONGEST_MESSAGE)
        self._fault = label(look="fault")
        about = tr("It goes into the grid, locked. “Fill the rest” then hides it among other letters.")
        super().__init__(tr("Hide a message"), about, form(self._text), self._fault, width=560)
        self._design, self._done = design, done
        self._fault.hide()
        self.first_focus = self._text
        self.answer(tr("Cancel"))
        self.add_button(tr("Hide it"), self._hide_it, primary=True)

    def _hide_it(self) -> None:
        try:
            letters = message_letters(self._design, self._text.text())
        except InvalidSheet as fault:
            show_text(self._fault, sentence(fault))
        else:
            self.close_and(partial(self._done, self._design.written(letters)))
