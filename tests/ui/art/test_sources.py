import re

import pytest

from tools.art import badges, brand, cards, icons, page

# The rasteriser skips or misreads these without a word.
UNSUPPORTED = re.compile(r"<(text|use|clipPath|mask|filter)\b|rgba\(|#[0-9a-f]{8}\b")


@pytest.mark.parametrize("generator", [icons, cards, badges, brand])
def test_the_shipped_drawings_are_what_their_generator_makes(generator):
    for path, source in generator.drawings().items():
        assert path.read_text(encoding="utf-8") == source, path.name
        assert not UNSUPPORTED.search(source), path.name


def test_the_pages_pictures_are_what_their_generator_makes():
    for path, source in page.drawings().items():
        assert path.read_text(encoding="utf-8") == source, path.name
