"""The picture as a `Kind`."""

from turnabout.core.kind import Codec, GameName, Kind, Words
from turnabout.core.messages import N_
from turnabout.picture import board, codec
from turnabout.picture.examples import EXAMPLES, WELCOME
from turnabout.picture.model import LARGEST_SIDE, Picture, blank

KIND: Kind[Picture] = Kind(
    id=Picture.kind,
    words=Words(
        N_("Picture"),
        N_("Untitled picture"),
        N_("{rows}×{cols} picture"),
        (N_("Height"), N_("Width")),
        N_(
            "A picture is black cells joined by their sides, written as a list or as a description. "
            "The two forms come from the contest problem Timus 1008, Image Encoding."
        ),
        {one.name: one.name for one in (WELCOME, *EXAMPLES)},
        {"Picture": N_("{rows}×{cols} picture")},
    ),
    codec=Codec(codec.pack, codec.unpack, mask=codec.mask, with_mask=codec.with_mask),
    blank=blank,
    largest_side=LARGEST_SIDE,
    draw=board.draw,
    games={
        "play": GameName(N_("Decode"), reveals=("encode",), hides_name=True),
        "encode": GameName(N_("Encode"), reveals=("play",)),
    },
    examples=EXAMPLES,
    welcome=WELCOME,
    exercises=("play", "encode"),
)
