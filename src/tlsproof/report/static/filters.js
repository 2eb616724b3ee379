// Hides what the filters rule out. They are kept in the address, so a view can be linked to.
const form = document.getElementById("filters");

function apply() {
  const wanted = Object.fromEntries(new FormData(form));
  for (const name of ["column", "view"]) {
    for (const element of document.querySelectorAll(`[data-${name}]`)) {
      element.hidden = wanted[name] !== "" && element.dataset[name] !== wanted[name];
    }
  }
  for (const row of document.querySelectorAll("[data-protocol]")) {
    row.hidden =
      (wanted.protocol !== "" && row.dataset.protocol !== wanted.protocol) ||
      !row.dataset.text.includes(wanted.text.trim().toLowerCase());
  }
  return Object.entries(wanted).filter(([, value]) => value);
}

const linked = new URLSearchParams(location.hash.slice(1));
for (const field of form.elements) {
  field.value = linked.get(field.name) ?? "";
  if (field.selectedIndex === -1) field.value = "";
}
form.addEventListener("input", () => location.replace(`#${new URLSearchParams(apply())}`));
form.addEventListener("submit", (event) => event.preventDefault());
form.hidden = false;
apply();
