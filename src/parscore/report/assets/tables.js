// Search, filter, sort and "show more", for each listing's rows or cards.
"use strict";

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function enhance(listing) {
  const list = listing.querySelector(".items");
  if (!list) return;
  const search = listing.querySelector("input");
  const competition = listing.querySelector("select");
  const more = listing.querySelector(".more button");
  const page = Number(listing.dataset.page);
  const items = [...list.children].map((element) => ({
    element,
    text: plain([element.dataset.also, ...[...element.children].map((part) => part.textContent)].join(" ")),
    competitions: element.dataset.competitions?.split(" ") ?? [],
  }));
  let limit = page;

  function show() {
    const words = plain(search?.value ?? "").split(/\s+/);
    const code = competition?.value;
    const found = items.filter(
      (item) => (!code || item.competitions.includes(code)) && words.every((word) => item.text.includes(word)),
    );
    const shown = found.slice(0, limit).map((item) => item.element);
    for (const element of shown) element.hidden = false;
    list.replaceChildren(...shown);
    more.hidden = shown.length === found.length;
    const count = more.hidden ? "" : `${shown.length} of ${found.length.toLocaleString("en")}`;
    listing.querySelector("[role=status]").textContent = found.length ? count : "Nothing matches.";
  }

  function sortBy(heading) {
    const isText = heading.classList.contains("text");
    const current = heading.getAttribute("aria-sort");
    const isAscending = current ? current === "descending" : isText;
    listing.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", isAscending ? "ascending" : "descending");
    const sign = isAscending ? 1 : -1;
    for (const item of items) {
      const text = item.element.cells[heading.cellIndex].textContent;
      item.key = isText ? text : parseFloat(text);
    }
    const { compare } = new Intl.Collator("en");
    // Cells without a number go last, whichever way the rest run.
    const byNumber = (a, b) => isNaN(a) - isNaN(b) || sign * (a - b) || 0;
    items.sort((a, b) => (isText ? sign * compare(a.key, b.key) : byNumber(a.key, b.key)));
    show();
  }

  listing.addEventListener("input", () => {
    limit = page;
    show();
  });
  more.addEventListener("click", () => {
    limit *= 4;
    show();
  });
  for (const button of listing.querySelectorAll("th button")) {
    button.addEventListener("click", () => sortBy(button.parentElement));
  }
  show();
}

document.querySelectorAll(".listing").forEach(enhance);
