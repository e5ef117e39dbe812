"""Saves the sample course in a random combination of the forms that Tiled and people produce."""

import base64
import gzip
import json
import math
import shutil
import struct
import zlib
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game.courses.tiled.layer_data import zstd
from tests.courses.maps import SAVES, add, cells_of, sample, set_cells, set_properties

PACKERS = {
    "": bytes,
    "zlib": zlib.compress,
    "gzip": lambda raw: gzip.compress(raw, mtime=0),
    "zstd": zstd.compress,
}
ANCHORS = {
    "bottomleft": (0, 1),
    "center": (0.5, 0.5),
    "topright": (1, 0),
    "bottom": (0.5, 1),
    "left": (0, 0.5),
}


def save_in_any_form(folder, random):
    (folder / "parts").mkdir(parents=True)
    root = sample(random.choice(["plain.tmx", "flat-top.tmx", "editor-leftovers.tmx"]))
    as_json = random.random() < 0.5
    layer, marks, tileset = root.find("layer"), root.find("objectgroup"), root.find("tileset")
    set_cells(layer, [number and number | random.getrandbits(4) << 28 for number in cells_of(layer)])
    _reshape_objects(marks, tileset, random)
    _encode(root, layer, marks, random, as_json)
    for node in (layer, marks):
        _wrap_in_groups(root, node, marks, random)
    if random.random() < 0.5:
        _type_by_hand(root, random)
    if random.random() < 0.5:
        for node in [*root.iter("object"), *tileset.iter("tile")]:
            if "type" in node.attrib:
                node.set("class", node.attrib.pop("type"))
    external = random.random() < 0.6
    shutil.copy(SAVES / "spaces.png", folder / "parts" if external else folder)
    tileset_name = None
    if external:
        root.remove(tileset)
        del tileset.attrib["firstgid"]
        tileset_name = _save(tileset, folder / "parts" / "плитки", "ts", random).name
        root.insert(0, Element("tileset", firstgid="1", source=f"parts/{tileset_name}"))
    for node in marks.findall("object"):
        if random.random() < 0.3 and (external or "gid" not in node.attrib):
            _extract_template(node, folder / "parts", tileset_name, random)
    return _save(root, folder / "моя траса", "tm", random, as_json)


def _move(node, x, y):
    node.set("x", repr(float(node.get("x")) + x))
    node.set("y", repr(float(node.get("y")) + y))


def _turned(x, y, degrees):
    sine, cosine = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return x * cosine - y * sine, x * sine + y * cosine


def _reshape_objects(marks, tileset, random):
    alignment = random.choice(list(ANCHORS))
    tileset.set("objectalignment", alignment)
    for node in marks.findall("object"):
        degrees = random.choice([0, 90, 37.5, -150])
        node.set("rotation", str(degrees))
        if (line := node.find("polyline")) is not None:
            points = (_turned(*map(float, pair.split(",")), -degrees) for pair in line.get("points").split())
            line.set("points", " ".join(f"{x},{y}" for x, y in points))
            continue
        shape = random.choice(["point", "rectangle", "ellipse", "tile", "polygon"])
        if shape == "point":
            continue
        node.remove(node.find("point"))
        anchor = ANCHORS[alignment] if shape == "tile" else (0, 0)
        _move(node, *_turned(120 * (anchor[0] - 0.5), 90 * (anchor[1] - 0.5), degrees))
        if shape == "polygon":
            add(node, "polygon", points="0,0 120,0 120,90 0,90")
            continue
        node.attrib.update(width="120", height="90")
        if shape == "tile":
            node.set("gid", str(4 | random.getrandbits(2) << 30))
        if shape == "ellipse":
            add(node, "ellipse")


def _encode(root, layer, marks, random, as_json):
    cells, data = cells_of(layer), layer.find("data")
    width, height = int(root.get("width")), int(root.get("height"))
    data.clear()
    form = random.choice(["csv", *PACKERS, *([] if as_json else ["xml"])])
    if form != "xml":
        data.attrib.update(
            {"encoding": "csv"} if form == "csv" else {"encoding": "base64", "compression": form}
        )
    if random.random() < 0.5:
        _pack(data, cells, form)
        return
    root.set("infinite", "1")
    left, top = random.randrange(-20, 20), random.randrange(-20, 20)
    pointed = root.get("staggeraxis") == "y"
    root.set("staggerindex", "odd" if (top if pointed else left) % 2 else "even")
    for node in marks.findall("object"):
        _move(node, left * (56 if pointed else 48), top * (48 if pointed else 56))
    painted = {(left + n % width, top + n // width): cells[n] for n in range(width * height)}
    for x, y in sorted({(x // 16 * 16, y // 16 * 16) for x, y in painted}):
        chunk = add(data, "chunk", x=x, y=y, width=16, height=16)
        _pack(chunk, [painted.get((x + n % 16, y + n // 16), 0) for n in range(256)], form)


def _pack(node, cells, form):
    if form == "xml":
        for number in cells:
            add(node, "tile", **({"gid": number} if number else {}))
    elif form == "csv":
        node.text = ",".join(map(str, cells))
    else:
        node.text = base64.b64encode(PACKERS[form](struct.pack(f"<{len(cells)}I", *cells))).decode()


def _wrap_in_groups(root, node, marks, random):
    direction = -1 if node is marks else 1
    for _depth in range(random.randrange(3)):
        x, y = random.randrange(-400, 400) / 2, random.randrange(-400, 400) / 2
        root.remove(node)
        group = add(root, "group", name="group", offsetx=x, offsety=y, visible=random.randrange(2))
        set_properties(group, width="wide")
        add(group.find("properties"), "property", name="style", type="class", propertytype="Style")
        group.append(node)
        node = group
        for item in marks.findall("object"):
            _move(item, direction * x, direction * y)


def _type_by_hand(root, random):
    def sloppy(name):
        return random.choice([str.upper, str.title])(name.replace("-", random.choice("_ "))) + " "

    for node in root.iter():
        if node.tag in ("object", "tile") and "type" in node.attrib:
            node.set("type", sloppy(node.get("type")))
        if node.tag in ("layer", "property"):
            node.set("name", " " + sloppy(node.get("name")))
        if node.tag == "property" and node.get("type") == "int":
            del node.attrib["type"]


def _extract_template(node, folder, tileset_name, random):
    template = Element("template")
    if "gid" in node.attrib:
        add(template, "tileset", firstgid=11, source=tileset_name)
        node.set("gid", str(int(node.get("gid")) + 10))
    inherited = [name for name in node.attrib if name not in ("id", "x", "y")]
    shared = add(template, "object", **{name: node.attrib.pop(name) for name in inherited})
    for child in list(node):
        if child.tag != "properties" or random.random() < 0.5:
            node.remove(child)
            shared.append(child)
    node.set("template", f"parts/{_save(template, folder / node.get('id'), 't', random).name}")


def _save(root, stem, suffix, random, as_json=None):
    as_json = random.random() < 0.5 if as_json is None else as_json
    ElementTree.indent(root)
    text = (
        json.dumps(_json(root) | {"type": root.tag}, ensure_ascii=False, indent=1)
        if as_json
        else ElementTree.tostring(root, encoding="unicode")
    )
    path = stem.with_suffix(f".{suffix}{'j' if as_json else 'x'}")
    path.write_text(
        text, encoding=random.choice(["utf-8", "utf-8-sig"]), newline=random.choice(["\n", "\r\n"])
    )
    return path


def _value(name, text):
    if name in ("visible", "infinite"):
        return text == "1"
    try:
        return json.loads(text)
    except ValueError:
        return text


def _json(node):
    """The element as Tiled's JSON formats spell it."""
    fields = {name: _value(name, text) for name, text in node.items()}
    if node.tag == "property" and "type" not in fields:
        fields |= {"type": "string", "value": node.get("value")}
    if node.tag in ("data", "chunk") and (text := (node.text or "").strip()):
        fields["data"] = json.loads(f"[{text}]") if "," in text else text
    for child in node:
        if child.tag == "properties":
            fields["properties"] = [_json(entry) for entry in child]
        elif child.tag == "data":
            fields |= _json(child)
        elif child.tag == "image":
            fields |= {"image": child.get("source"), "imagewidth": 224, "imageheight": 64}
        elif child.tag in ("polygon", "polyline"):
            pairs = (pair.split(",") for pair in child.get("points").split())
            fields[child.tag] = [{"x": float(x), "y": float(y)} for x, y in pairs]
        elif child.tag in ("point", "ellipse"):
            fields[child.tag] = True
        elif node.tag in ("template", "tile"):
            fields[child.tag] = _json(child)
        elif child.tag in ("tileset", "tile", "object", "chunk"):
            fields.setdefault(f"{child.tag}s", []).append(_json(child))
        else:
            kind = "tilelayer" if child.tag == "layer" else child.tag
            fields.setdefault("layers", []).append(_json(child) | {"type": kind})
    return fields
