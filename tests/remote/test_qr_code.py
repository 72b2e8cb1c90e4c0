import segno

from lettergames.widgets.phones.qr_code import QrCode
from tests.support.tour import STOPS


def test_the_card_comes_to_show_the_code_for_the_link(app):
    STOPS["phones that have joined"](app)
    code, link = app.card.findChild(QrCode), app.window.phones.host.link
    wanted = [[bool(dark) for dark in row] for row in segno.make_qr(link).matrix_iter()]
    dot, margins = divmod(code.width(), len(wanted))
    middles = [margins // 2 + dot * index + dot // 2 for index in range(len(wanted))]

    def shown():
        picture = code.grab().toImage()
        return [[picture.pixelColor(x, y).lightness() < 128 for x in middles] for y in middles]

    app.wait_until(lambda: shown() == wanted)
    assert code.isVisible()
