"""Collects the visible layers of a map, and the tiles that they show."""

from collections.abc import Sequence

from game.courses.art import (
    TILE_BITS,
    ImageLayer,
    LayerStyle,
    MapLayer,
    Picture,
    SpriteLayer,
    Tile,
    TileLayer,
)
from game.courses.tiled.objects import MapObject
from game.courses.tiled.tilesets import Tileset, Tilesets
from game.courses.vocabulary import MARKS


class SceneryCollector:
    def __init__(self, tilesets: Tilesets) -> None:
        self.layers: list[MapLayer] = []
        self.tiles: dict[int, Tile] = {}
        self._tilesets = tilesets
        self._object_numbers: dict[tuple[Tileset, int], int] = {}

    def add_tiles(self, style: LayerStyle, cells: Sequence[int]) -> None:
        if not style.visible:
            return
        self.layers.append(TileLayer(style, cells))
        for number in {number & TILE_BITS for number in set(cells)} - self.tiles.keys():
            found = self._tilesets.find(number)
            if found and not found[0].is_stamp(found[1]) and (tile := found[0].tile(found[1])):
                self.tiles[number] = tile

    def add_image(self, style: LayerStyle, picture: Picture, repeats: tuple[bool, bool]) -> None:
        if style.visible:
            self.layers.append(ImageLayer(style, Tile(picture, (0, 0, *picture.size)), repeats))

    def add_objects(self, style: LayerStyle, objects: list[MapObject], *, top_down: bool) -> None:
        if not style.visible:
            return
        sprites = []
        for item in sorted(objects, key=lambda item: item.position[1]) if top_down else objects:
            if (
                item.tile
                and item.visible
                and item.kind not in MARKS
                and not item.tile[0].is_stamp(item.tile[1])
                and (tile := item.tile[0].tile(item.tile[1]))
            ):
                # A template's tile may have no number in the map, so objects count theirs down from the top.
                number = self._object_numbers.setdefault(item.tile, TILE_BITS - len(self._object_numbers))
                self.tiles[number] = tile
                sprites.append(item.sprite(number))
        if sprites:
            self.layers.append(SpriteLayer(style, tuple(sprites)))
