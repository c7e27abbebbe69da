// Keep the page current, tick the clock, and work the small buttons. The pages work without this.
"use strict";

const USUAL_MS = 4000, SOON_MS = 700;
const shown = new Map(); // each live part, as the server last sent it
let endsAt = null;

function readClock() {
  const time = document.querySelector("[data-left]");
  endsAt = time && Date.now() + 1000 * time.dataset.left;
}

function tick() {
  const time = document.querySelector("[data-left]");
  if (!time) return;
  const left = Math.max(0, Math.floor((endsAt - Date.now()) / 1000));
  const two = (number) => String(Math.floor(number)).padStart(2, "0");
  time.textContent = `${Math.floor(left / 3600)}:${two((left / 60) % 60)}:${two(left % 60)}`;
  time.classList.toggle("short", left < 300);
}

async function refresh() {
  const offline = document.getElementById("offline");
  try {
    const options = { headers: { "X-Refresh": "1" }, signal: AbortSignal.timeout(15000) };
    const reply = await fetch(location.href, options);
    offline.hidden = reply.ok;
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if (reply.ok && !reply.redirected) document.title = page.title;
    for (const fresh of reply.ok ? page.querySelectorAll("[data-live]") : []) {
      const old = document.getElementById(fresh.id);
      if (!old || shown.get(fresh.id) === fresh.outerHTML) continue;
      shown.set(fresh.id, fresh.outerHTML);
      const scrolled = old.querySelector(".scrolls")?.scrollLeft;
      old.replaceWith(fresh);
      if (scrolled) fresh.querySelector(".scrolls")?.scrollTo(scrolled, 0);
      if (fresh.id === "clock") readClock();
    }
    tick();
  } catch {
    offline.hidden = false;
  }
  later();
}

function later() {
  setTimeout(refresh, document.querySelector("[data-soon]") ? SOON_MS : USUAL_MS);
}

// The clipboard's own API is closed to pages on plain HTTP.
function copy(button) {
  const area = document.createElement("textarea");
  area.value = button.closest("figure").querySelector("pre").textContent;
  area.style.cssText = "position: fixed; top: 0; opacity: 0";
  document.body.append(area);
  area.select();
  button.textContent = document.execCommand("copy") ? "Copied" : "Select it by hand";
  area.remove();
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

document.addEventListener("click", (event) => {
  const target = event.target.closest("button, a[href^='#script-']");
  if (!target) return;
  if (target.hash) document.querySelector(target.hash).open = true;
  if ("copy" in target.dataset) copy(target);
  if ("print" in target.dataset) print();
  if (target.dataset.ask && !confirm(target.dataset.ask)) event.preventDefault();
});

// A double click must not cost two tries.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (Date.now() - (form.dataset.sentAt ?? 0) < 2000) event.preventDefault();
  form.dataset.sentAt = Date.now();
});

for (const part of document.querySelectorAll("[data-live]")) shown.set(part.id, part.outerHTML);
const wanted = document.querySelector("[data-scroll-to]")?.dataset.scrollTo;
document.getElementById(wanted)?.scrollIntoView({ block: "center" });
readClock();
setInterval(tick, 250);
if ("refreshes" in document.body.dataset) later();
