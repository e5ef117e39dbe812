// What is wrong with the page as it stands: too small, overlapping, cut off, broken, or missing.

() => {
  const THUMB = 43.9;
  const faults = [];
  const named = (each) =>
    `${each.id || each.className.baseVal || each.className || each.tagName} ${each.textContent.slice(0, 30)}`;
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const within = (inner, outer, isAcrossOnly) =>
    inner.left > outer.left - 1.5 &&
    inner.right < outer.right + 1.5 &&
    (isAcrossOnly || (inner.top > outer.top - 4 && inner.bottom < outer.bottom + 4));
  const scrollerOf = (each) => each.closest("#stage, #board, #curtain, #toast.notice");
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  function noneOverlap(elements) {
    const boxes = elements.map((each) => each.getBoundingClientRect());
    elements.forEach((one, at) =>
      elements.slice(0, at).forEach((other, before) => {
        if (scrollerOf(one) === scrollerOf(other) && overlap(boxes[at], boxes[before]))
          faults.push(`${named(one)} overlaps ${named(other)}`);
      }),
    );
  }

  const targets = all("button, input, select, summary");
  for (const each of [...targets, ...all(".choosing [data-space]")]) {
    const { width, height } = each.getBoundingClientRect();
    if (Math.min(width, height) < THUMB) faults.push(`${named(each)} is ${width} x ${height}`);
  }
  noneOverlap([...targets, ...all("#course")]);
  noneOverlap(all("#notice, header, #hits > *, footer, nav"));
  for (const price of all("#prices .tag")) {
    const covered = all("#signs .tag").find((sign) =>
      overlap(price.getBoundingClientRect(), sign.getBoundingClientRect()),
    );
    if (covered) faults.push(`the price ${price.textContent} covers ${covered.textContent}`);
  }
  for (const each of all("html, body, #stage, section:not(.unseen), header, footer, nav, button")) {
    if (each.scrollWidth > each.clientWidth + 1 && each.clientWidth) faults.push(`${named(each)} is wide`);
  }
  for (const each of all("#buttons button, #tools button")) {
    if (!within(each.getBoundingClientRect(), screen)) faults.push(`${named(each)} is off the screen`);
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const [node, parent] = [texts.currentNode, texts.currentNode.parentElement];
    if (parent.closest("svg, select, .unseen, .count") || !parent.checkVisibility()) continue;
    const scroller = scrollerOf(parent);
    const box = parent.closest("button, section, header, footer") ?? parent;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}’]+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const rects = [...range.getClientRects()].filter((rect) => rect.width);
      // A person's name may be too long for any line.
      if (new Set(rects.map((rect) => Math.round(rect.top))).size > 1 && !/^(.)\1+$/u.test(word))
        faults.push(`${word} is broken`);
      const isWhole = (rect) => within(rect, box.getBoundingClientRect()) && within(rect, screen, scroller);
      if (!rects.every(isWhole)) faults.push(`${word} is cut off in ${named(box)}`);
    }
  }

  const stage = document.getElementById("stage");
  if (stage.scrollHeight - stage.clientHeight - stage.scrollTop > 10 && !all("#more").length)
    faults.push("nothing shows that the stage scrolls");
  for (const use of document.querySelectorAll("use")) {
    if (!document.getElementById(use.href.baseVal.slice(1))) faults.push(`no ${use.href.baseVal}`);
  }
  return [...new Set(faults)];
};
