"""How the standard widgets look."""

from typing import Protocol, runtime_checkable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from lettergames.controllers.preferences import Preferences
from lettergames.render.appearance import Appearance, appearance, scaled, screen_theme, set_appearance
from lettergames.render.drawing import font
from lettergames.render.scenery.colours import mixed
from lettergames.render.theme import CONTRAST_DARK, CONTRAST_LIGHT, DARK, LIGHT, THEMES, Theme
from lettergames.storage.resources import resource
from lettergames.widgets.common.sizes import rescale

TEXT_SIZE = 16


@runtime_checkable
class Restyled(Protocol):
    """A widget that keeps something which was made for one theme or one size of text."""

    def restyled(self) -> None: ...


def apply_style(app: QApplication, window: QWidget) -> None:
    theme = screen_theme()
    app.setFont(font(scaled(TEXT_SIZE)))
    app.setPalette(_palette(theme))
    # On the app, the style sheet would be applied anew at each level of a screen that is being put together.
    window.setStyleSheet(_style_sheet(theme))
    # Not `allWidgets`, which crashes if Python collects a widget with no parent while it makes the list.
    for widget in window.findChildren(QWidget):
        rescale(widget)
        if isinstance(widget, Restyled):
            widget.restyled()


def _palette(theme: Theme) -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(QColor(theme.paper), QColor(theme.desk))
    colours = {
        theme.ink: (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        theme.paper: (role.Base, role.ToolTipBase),
        theme.accent: (role.Highlight, role.Link, role.Accent),
        theme.on_accent: (role.HighlightedText,),
        theme.quiet: (role.PlaceholderText,),
    }
    for colour, roles in colours.items():
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.disabled))
    return palette


def _raised(face: str, side: str) -> str:
    """A gradient, since Qt draws the corners of an uneven border badly."""
    return f"qlineargradient(x1:0, y1:0, x2:0, y2:1, stop:0.86 {face}, stop:0.87 {side})"


def _button_styles(t: Theme) -> str:
    """A button has a shaded lower edge, like a playing piece, which goes when it is pressed."""
    is_plain = t.scenery == "none"
    face = t.paper if is_plain else mixed(t.paper, t.rule, 0.5 if t.is_dark else 0.16)
    shade = mixed(t.accent, "#000000", 0.3)
    edge = t.rule if is_plain else mixed(t.rule, t.edge, 0.25)
    return f"""
    QPushButton {{
        background: {_raised(face, face if is_plain else t.rule)}; color: {t.ink}; font-weight: bold;
        outline: none; border: 2px solid {edge}; border-radius: 11px; padding: 7px 14px 9px;
    }}
    QPushButton:hover {{ border-color: {t.accent}; }}
    QPushButton:pressed, QPushButton:checked {{ background: {t.accent_tint}; border-color: {t.accent}; }}
    QPushButton[look="primary"] {{
        background: {_raised(t.accent, shade)}; color: {t.on_accent}; border-color: {shade};
    }}
    QPushButton[look="primary"]:hover {{ background: {_raised(QColor(t.accent).darker(112).name(), shade)}; }}
    QPushButton[look="primary"]:pressed {{ background: {QColor(t.accent).darker(112).name()}; }}
    QPushButton[look="flat"], QPushButton[look="bar"] {{
        background: transparent; border: 2px solid transparent; padding: 6px 8px;
    }}
    QPushButton[look="flat"]:hover {{ background: {t.accent_tint}; }}
    QPushButton[look="bar"] {{ color: {t.on_felt}; }}
    QPushButton[look="bar"]:hover {{ background: {mixed(t.felt, t.on_felt, 0.18)}; }}
    QPushButton[look="lit"] {{ background: {t.mark_tint}; border: 2px solid {t.mark}; padding: 4px 6px; }}
    QPushButton[look="lit"]:focus {{ border-color: {t.focus}; }}
    QPushButton[look="key"] {{
        padding: 3px 0 5px; border-radius: 7px; min-width: 24px; min-height: {scaled(18)}px;
    }}
    QPushButton[look="tool"] {{ text-align: left; padding: 4px 10px 6px; }}
    QPushButton[look="chip"] {{ font-size: {scaled(15)}px; padding: 6px 4px 8px; }}
    QPushButton#big {{ font-size: {scaled(TEXT_SIZE) + 4}px; }}
    QPushButton:disabled {{ background: transparent; color: {t.disabled}; border-color: {t.rule}; }}
    QPushButton[look="flat"]:disabled {{ border-color: transparent; }}
    QPushButton[look="bar"]:disabled {{ color: {mixed(t.felt, t.on_felt, 0.5)}; border-color: transparent; }}
    QPushButton:checked {{ text-decoration: underline; }}
    QPushButton:focus, QPushButton[look]:focus {{ border: 4px solid {t.focus}; padding: 5px 12px 7px; }}
    QPushButton[look="flat"]:focus, QPushButton[look="bar"]:focus {{ padding: 4px 6px; }}
    QPushButton[look="bar"]:focus {{ border-color: {t.on_felt}; }}
    QPushButton[look="key"]:focus {{ padding: 1px 0 3px; min-width: 20px; }}
    QPushButton[look="tool"]:focus {{ padding: 2px 8px 4px; }}
    QPushButton[look="chip"]:focus {{ padding: 4px 2px 6px; }}
    QPushButton[look="primary"]:focus {{
        border-color: {t.ink}; text-decoration: {"underline" if is_plain else "none"};
    }}
    """


def _style_sheet(t: Theme) -> str:
    icons = resource("icons", "on-dark" if t.is_dark else "on-light").as_posix()
    box, arrow = scaled(18), f"width: {scaled(16)}px; height: {scaled(16)}px;"
    return f"""
    QFrame[look="panel"] {{ background: {t.paper}; border: 2px solid {t.rule}; border-radius: 16px; }}
    #top_bar {{ background: {t.felt}; border-bottom: 3px solid {t.rule if t.scenery == "none" else t.gold}; }}
    #top_bar QLabel {{ color: {t.on_felt}; }}
    QFrame[look="fault"] {{ background: {t.fault_tint}; border: 1px solid {t.fault}; border-radius: 14px; }}
    QLabel[look="display"] {{ font-size: {scaled(40)}px; font-weight: bold; }}
    QLabel[look="title"] {{ font-size: {scaled(TEXT_SIZE) + 10}px; font-weight: bold; color: {t.accent}; }}
    QLabel[look="heading"] {{ font-size: {scaled(18)}px; font-weight: bold; }}
    QLabel[look="caption"] {{ font-size: {scaled(14)}px; font-weight: bold; color: {t.accent}; }}
    QLabel[look="quiet"] {{ font-size: {scaled(15)}px; color: {t.quiet}; }}
    QLabel[look="prompt"] {{ font-size: {scaled(TEXT_SIZE) + 2}px; }}
    QLabel[look="fault"] {{ color: {t.fault}; background: transparent; border: none; }}

    {_button_styles(t)}

    QLineEdit, QComboBox, QSpinBox, QPlainTextEdit, QListWidget {{
        background: {t.paper}; border: 1px solid {t.edge}; border-radius: 8px; padding: 7px 9px;
    }}
    QLineEdit:focus, QComboBox:focus, QSpinBox:focus, QPlainTextEdit:focus, QListWidget:focus {{
        border: 3px solid {t.focus}; padding: 5px 7px;
    }}
    QComboBox {{ combobox-popup: 0; }}
    QComboBox::drop-down {{ border: none; width: {scaled(28)}px; }}
    QComboBox QAbstractItemView {{ background: {t.paper}; selection-background-color: {t.accent}; }}
    QComboBox QAbstractItemView {{ border: 1px solid {t.edge}; }}
    QFileDialog QToolButton {{ background: {t.edge if t.is_dark else t.desk}; }}
    QSpinBox::up-button, QSpinBox::down-button {{ border: none; width: {scaled(26)}px; }}
    QComboBox::down-arrow, QSpinBox::down-arrow {{ image: url("{icons}/down.svg"); {arrow} }}
    QSpinBox::up-arrow {{ image: url("{icons}/up.svg"); {arrow} }}
    QCheckBox {{ spacing: 8px; outline: none; border: 3px solid transparent; border-radius: 8px; }}
    QCheckBox::indicator, QTableView::indicator {{
        width: {box}px; height: {box}px; background: {t.paper};
        border: 2px solid {t.edge}; border-radius: 6px;
    }}
    QCheckBox::indicator:checked, QTableView::indicator:checked {{
        background: {t.accent}; border-color: {t.accent}; image: url("{icons}/tick.svg");
    }}
    #under_tick_box {{ padding-left: {box + 15}px; }}
    QCheckBox:focus {{ border-color: {t.focus}; }}
    QTableView {{ background: {t.paper}; border: 1px solid {t.edge}; gridline-color: {t.rule}; }}
    QTableView {{ border-radius: 8px; padding: 3px; }}
    QTableView QHeaderView, QTableCornerButton::section {{ background: {t.paper}; border: none; }}
    QTableView:focus {{ border-color: {t.focus}; }}
    QTableView QLineEdit, QTableView QLineEdit:focus {{ border-radius: 0; padding: 0 2px; }}
    QTableView QHeaderView::section {{
        background: {t.paper}; color: {t.quiet}; font-size: {scaled(14)}px; font-weight: bold;
        border: none; border-bottom: 1px solid {t.edge}; padding: 5px 4px;
    }}
    QTableView QHeaderView::section:vertical {{ border-bottom-color: {t.rule}; }}
    QTabBar::tab {{
        background: {t.paper}; color: {t.ink}; font-weight: bold;
        border: 2px solid {t.rule}; border-radius: 10px; padding: 7px 14px; margin-right: 6px;
    }}
    QTabBar::tab:selected {{
        background: {t.accent_tint}; border-color: {t.accent}; text-decoration: underline;
    }}
    QTabBar::tab:focus {{ border: 4px solid {t.focus}; padding: 5px 12px; }}
    QSlider::groove:horizontal {{ background: {t.rule}; height: 6px; border-radius: 3px; }}
    QSlider::handle:horizontal {{ background: {t.accent}; width: 20px; margin: -7px 0; border-radius: 10px; }}
    QSlider::handle:focus {{ background: {t.paper}; border: 5px solid {t.focus}; width: 10px; }}
    QProgressBar {{ background: {t.track}; border: 1px solid {t.rule}; border-radius: 5px; }}
    QProgressBar {{ max-height: 10px; }}
    QProgressBar::chunk {{ background: {t.accent}; border-radius: 5px; }}

    QScrollArea, QListView[look="rows"], #scrolled {{ background: transparent; border: none; }}
    QTextBrowser {{ background: {t.paper}; border: 1px solid {t.rule}; border-radius: 14px; padding: 20px; }}
    QTextBrowser:focus {{ border: 3px solid {t.focus}; padding: 18px; }}
    QScrollBar:vertical {{ background: transparent; width: 12px; }}
    QScrollBar:horizontal {{ background: transparent; height: 12px; }}
    QScrollBar::handle {{ background: {t.edge}; border-radius: 4px; margin: 2px; }}
    QScrollBar::handle:vertical {{ min-height: 32px; }}
    QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; width: 0; }}
    QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
    QScrollArea:focus {{ border: 3px solid {t.focus}; border-radius: 8px; }}
    QMenuBar {{ background: {t.felt}; color: {t.on_felt}; }}
    QMenuBar::item:selected {{ background: {t.on_felt}; color: {t.felt}; border-radius: 4px; }}
    QMenuBar, QMenu, QToolTip {{ font-size: {scaled(14)}px; }}
    QMenu {{ background: {t.paper}; border: 1px solid {t.edge}; padding: 4px; }}
    QMenu::item {{ padding: 5px {scaled(24)}px 5px 12px; border-radius: 6px; }}
    QMenu::item:selected {{ background: {t.accent}; color: {t.on_accent}; }}
    QMenu::item:disabled {{ color: {t.disabled}; }}
    QMenu::separator {{ background: {t.rule}; height: 1px; margin: 4px 8px; }}
    """


class Styler(QObject):
    """Restyles the window when the settings or the system's appearance change."""

    def __init__(self, window: QWidget, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        hints = QApplication.styleHints()
        hints.colorSchemeChanged.connect(self._follow)
        hints.accessibility().contrastPreferenceChanged.connect(self._follow)
        preferences.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        settings, app = self._preferences.settings, QApplication.instance()
        theme = THEMES.get(settings.theme) or _system_theme()
        wanted = Appearance(theme, settings.text_size / 100, settings.motion)
        if isinstance(app, QApplication) and (wanted != appearance() or not self._window.styleSheet()):
            set_appearance(wanted)
            apply_style(app, self._window)


def _system_theme() -> Theme:
    hints = QApplication.styleHints()
    scheme = hints.colorScheme()
    if hints.accessibility().contrastPreference() != Qt.ContrastPreference.HighContrast:
        return DARK if scheme == Qt.ColorScheme.Dark else LIGHT
    is_dark = _system_window_is_dark() if scheme == Qt.ColorScheme.Unknown else scheme == Qt.ColorScheme.Dark
    return CONTRAST_DARK if is_dark else CONTRAST_LIGHT


def _system_window_is_dark() -> bool:
    """Windows reports no colour scheme under high contrast, so its own window colour has to tell."""
    ours = QApplication.palette()
    QApplication.setPalette(QPalette())  # an empty palette brings back the system's
    is_dark = QApplication.palette().window().color().lightnessF() < 0.5
    QApplication.setPalette(ours)
    return is_dark
