"""A candidate's diagram, made small enough for a prompt."""

import base64
import io
from collections.abc import Sequence

from engine.chat import File

MAX_IMAGES = 2
MAX_PIXELS = 50_000_000
LONGEST_SIDE = 1024


def data_urls(images: Sequence[File]) -> tuple[str, ...]:
    """Of the latest images that can be read. Saving them again also drops a photo's location."""
    return tuple(url for image in images[-MAX_IMAGES:] if (url := _data_url(image)))


def _data_url(image: File) -> str | None:
    from PIL import Image, ImageOps

    try:
        opened = Image.open(io.BytesIO(image.content), formats=("PNG", "JPEG", "WEBP", "GIF"))
        if opened.width * opened.height > MAX_PIXELS:
            return None
        opened.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        picture = ImageOps.exif_transpose(opened).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    # Drawing tools export black lines on nothing, which a server would flatten to black on black.
    page = Image.new("RGB", picture.size, "white")
    page.paste(picture, mask=picture)
    saved = io.BytesIO()
    page.save(saved, "PNG")
    return f"data:image/png;base64,{base64.b64encode(saved.getvalue()).decode()}"
