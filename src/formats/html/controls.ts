/** What a field of a form shows. Undefined for any other element. */
export function textOfControl(element: Element): string | undefined {
  const value = element.getAttribute("value") ?? "";
  switch (element.localName) {
    case "input": {
      const type = element.getAttribute("type")?.toLowerCase();
      if (type === "checkbox" || type === "radio") return element.hasAttribute("checked") ? "☑" : "☐";
      return type === "hidden" || type === "password" ? "" : value;
    }
    case "select":
      return chosenIn(element)
        .map((option) => (option.getAttribute("label") ?? option.textContent ?? "").trim())
        .join(", ");
    case "textarea": {
      // linkedom leaves its entities as they are written.
      const decoded = element.ownerDocument.createElement("p");
      decoded.innerHTML = element.textContent ?? "";
      return decoded.textContent ?? "";
    }
    case "progress":
    case "meter":
      return value && `${value} of ${element.getAttribute("max") ?? 1}`;
    default:
      return undefined;
  }
}

function chosenIn(select: Element): Element[] {
  const options = [...select.querySelectorAll("option")];
  const chosen = options.filter((option) => option.hasAttribute("selected"));
  if (select.hasAttribute("multiple")) return chosen;
  return chosen.length > 0 ? chosen.slice(-1) : options.slice(0, 1);
}
