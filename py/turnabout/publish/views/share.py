"""Sharing: links, a QR code, images and print."""

from functools import partial

from pyscript import document

from turnabout.app.page import bundles
from turnabout.app.page.address_bar import full_page
from turnabout.app.page.clipboard import copy
from turnabout.app.page.commands import Command
from turnabout.app.page.dom import node
from turnabout.app.page.view import Context, View
from turnabout.app.page.widgets.buttons import Button, Buttons
from turnabout.app.page.widgets.smudge_levels import SmudgeLevels
from turnabout.app.screen import Dialog
from turnabout.core.messages import _
from turnabout.publish.feature import PublishFeature
from turnabout.publish.views.image import ImageControls


class ShareDialog(View[PublishFeature]):
    shown_for, element = Dialog.SHARE, "share-dialog"

    def __init__(self, context: Context, state: PublishFeature) -> None:
        super().__init__(context, state)
        self._sharing, self._modes = self.state.sharing, Buttons("share-modes", context)
        self._smudge_levels = SmudgeLevels("share-smudge", context)
        self._qr = "", ""  # a link, and its code as an image
        self._poster_for: object = None  # the screen whose code has been asked for
        self.loop.listen("share-link", "focus", lambda event: event.target.select())
        self._image = ImageControls(context, self._sharing)

    def commands(self) -> list[Command]:
        return [
            Command("copy-link", self._copy_link),
            Command("share-qr", self._toggle_qr),
            *self._image.commands(),
            Command("open-print", self.state.print_board),
            Command("share-set", self.state.share_set),
        ]

    def _copy_link(self) -> None:
        done = _("Code copied.") if self._sharing.to_embed else _("Link copied.")
        copy(self._link, self.notices, done)

    @property
    def _link(self) -> str:
        sharing = self._sharing
        return (sharing.embed_code if sharing.to_embed else sharing.url)(full_page())

    @property
    def _with_qr(self) -> bool:
        return self._qr[0] == self._link

    def _choose(self, to_play: bool, to_embed: bool = False, to_watch: bool = False) -> object:
        with_qr = self._with_qr and not to_embed
        self._sharing.choose(to_play, to_embed, to_watch)
        return self._make_qr() if with_qr else None

    def _toggle_qr(self) -> object:
        with_qr, self._qr = self._with_qr, ("", "")
        return None if with_qr else self._make_qr()

    async def _make_qr(self) -> None:
        await bundles.fetch_qr()
        from turnabout.publish import qr  # it needs what has just been fetched

        self._qr = self._link, qr.data_uri(self._link)

    def prepare(self) -> None:
        screen = self.workspace.screen
        if self._sharing.is_poster and self._poster_for is not screen:
            self._poster_for = screen
            self.loop.spawn(self._make_qr())
        if not (screen.lesson or self._sharing.is_poster):
            self._image.prepare()

    def render(self) -> None:
        self._render_choice()
        is_of_puzzle = not (self.workspace.screen.lesson or self._sharing.is_poster)
        for part in ("share-modes", "share-more"):
            node(part).show(is_of_puzzle)
        node("share-smudge").show(smudger := is_of_puzzle and self.state.smudger())
        if smudger:
            self._smudge_levels.render(smudger)
        node("share-whole").show(not self.workspace.screen.lesson)
        node("share-dialog").attribute("data-poster", "" if self._sharing.is_poster else None)
        node("share-warning").text(self._sharing.warning)
        node("share-link").fill(self._link)
        # A message shows beside the button that caused it, as on a phone the dialog scrolls.
        by_image = is_of_puzzle and node("share-more").element.contains(document.activeElement)
        for part, shown in (("share-says", not by_image), ("share-image-says", by_image)):
            node(part).text(self.notices.in_dialog or "" if shown else "")
        node("share-qr").state("pressed", self._with_qr)
        node("qr").show(self._with_qr)
        node("qr").attribute("src", self._qr[1] or None)
        if is_of_puzzle:
            self._image.render()
        node("share-set").show(self.workspace.member and is_of_puzzle)

    def _render_choice(self) -> None:
        to_play, to_embed = self._sharing.to_play, self._sharing.to_embed
        to_watch = self._sharing.to_watch
        watch = Button(_("To watch"), partial(self._choose, False, to_watch=True), to_watch)
        self._modes.show(
            [
                *[watch] * self._sharing.can_watch,
                Button(_("To play"), partial(self._choose, True), to_play and not to_embed),
                Button(_("To edit"), partial(self._choose, False), not (to_play or to_watch)),
                Button(_("To embed"), partial(self._choose, True, to_embed=True), to_embed),
            ]
        )
        if self.workspace.screen.lesson:
            meaning = _("Opens this page of the lesson. Your answers and programs are not in it.")
        elif to_watch and self._sharing.parameters:
            meaning = _("Opens this search, at this step.")
        elif to_watch:
            meaning = _("Opens the breadth-first search of this puzzle, at its start.")
        elif to_embed:
            meaning = _("Paste this into a web page's HTML to put the game there.")
        elif to_play and self._sharing.hides_name:
            meaning = _("Opens straight into play, and keeps the picture and its name hidden.")
        elif to_play:
            meaning = _("Opens straight into play, and keeps the answer hidden.")
        else:
            meaning = _("Opens in the editor, with the answer showing.")
        node("share-meaning").text(meaning)
        node("share-link-label").text(_("Code") if to_embed else _("Link"))
        node("copy-link").text(_("Copy code") if to_embed else _("Copy link"))
        node("share-qr").show(not (to_embed or self._sharing.is_poster))
