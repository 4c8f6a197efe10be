"""Colours and shapes. The browser swaps the four neutrals for their dark twins."""

INK = "#1f2933"
MUTED = "#6b7785"
FAINT = "#dfe4e8"
PAPER = "#ffffff"
DARK = {INK: "#e4e9ed", MUTED: "#98a4b0", FAINT: "#2f3a44", PAPER: "#12171c"}

# Okabe and Ito's colour-blind-safe palette first, then four from Paul Tol's.
PALETTE = (
    "#0b7fc2", "#e07b00", "#009e73", "#cc79a7", "#56b4e9",
    "#d5451e", "#999933", "#8866cc", "#aa4466", "#44aa99",
)  # fmt: skip
BLUE, ORANGE, GREEN, PINK, _, RED, _, PURPLE = PALETTE[:8]
TRAINING_COLOR, VALIDATION_COLOR = GREEN, PURPLE  # Not the first two classes' colours. Test rows take the second.
RAMP = [[i / 4, hue] for i, hue in enumerate((PURPLE, BLUE, GREEN, "#d9b310", RED))]  # Neither end is pale or dark.
SYMBOLS = ("circle", "triangle-up", "square", "diamond", "cross", "triangle-down", "star", "x", "pentagon")
GLYPHS = "●▲■◆✚▼★✖⬟"


def color(style: int) -> str:
    """A class's colour: `color(samples.styles[k])`."""
    return PALETTE[style % len(PALETTE)]


def symbol(style: int) -> str:
    return SYMBOLS[style % len(SYMBOLS)]


def tint(hex_color: str, opacity: float) -> str:
    """A see-through colour, which suits both themes."""
    red, green, blue = bytes.fromhex(hex_color[1:])
    return f"rgba({red},{green},{blue},{opacity:.3g})"
