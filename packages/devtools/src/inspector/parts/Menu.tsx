import React, { useState, type ReactElement, type ReactNode } from "react";

/** A button with a pop-up, which closes on Escape, on a choice, and when the focus leaves it. */
export function Menu({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ReactNode;
}): ReactElement {
  const [open, setOpen] = useState(false);
  function close(menu: HTMLElement): void {
    menu.closest(".acp-menu")?.querySelector("button")?.focus();
    setOpen(false);
  }
  return (
    <div
      className="acp-menu"
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || setOpen(false)}
      onKeyDown={(event) => {
        if (!open || event.key !== "Escape") return;
        event.stopPropagation();
        close(event.currentTarget);
      }}
    >
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
      </button>
      {open && (
        // Safari does not focus a clicked button, so the menu would close before the click.
        <div
          className="acp-popup"
          onMouseDown={(event) => event.preventDefault()}
          onClick={({ currentTarget }) => close(currentTarget)}
        >
          {children}
        </div>
      )}
    </div>
  );
}
