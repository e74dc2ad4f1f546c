import { useEffect, useState, type DOMAttributes, type DragEvent, type RefObject } from "react";
import { whyNoLog } from "../log/log.js";

export interface OpenedFile {
  readonly name: string;
  readonly text: string;
}

const BOM_BYTES = 3;

interface LogDrop {
  readonly dragging: boolean;
  /** Why the last file was not opened. */
  readonly refusal: string | undefined;
  readonly dismiss: () => void;
  readonly openFile: (file: File) => void;
  readonly handlers: DOMAttributes<HTMLElement>;
}

/** Takes a log that is dropped on `root`, or pasted while the focus is in it. */
export function useLogDrop(root: RefObject<HTMLElement | null>, onOpen: (file: OpenedFile) => void): LogDrop {
  const [dragging, setDragging] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const [offered, offer] = useState<OpenedFile>();
  const open = (name: string, text: string): void => offer({ name, text });

  // The log on show gives way only to a text that is a log too.
  useEffect(() => {
    if (!offered) return undefined;
    const checking = whyNoLog(offered.text).subscribe((reason) => {
      offer(undefined);
      setRefusal(reason && `${offered.name} was not opened. ${reason}`);
      if (reason === undefined) onOpen(offered);
    });
    return () => checking.unsubscribe();
  }, [offered]);

  // Unlike Blob.text(), a FileReader honours the UTF-16 BOM of a log saved by PowerShell.
  function openFile(file: File): void {
    const reader = new FileReader();
    reader.onloadend = () => {
      const { result } = reader;
      // A file past the browser's longest string reads as empty, without an error.
      if (typeof result === "string" && (result !== "" || file.size <= BOM_BYTES)) open(file.name, result);
      else
        setRefusal(
          `${file.name} could not be read: ${reader.error?.message ?? "it is too large for a browser."}`,
        );
    };
    reader.readAsText(file);
  }

  function take(data: DataTransfer, name: string): void {
    const [file] = data.files;
    const text = data.getData("text/plain");
    if (file) openFile(file);
    else if (text !== "") open(name, text);
  }

  function claim(event: DragEvent, isOver: boolean): void {
    event.preventDefault();
    event.stopPropagation();
    setDragging(isOver);
  }

  // Outside a text field, a browser may send the paste to the body instead of the focused element.
  useEffect(() => {
    const page = root.current?.ownerDocument;
    function onPaste(event: ClipboardEvent): void {
      if (!event.clipboardData || !root.current?.matches(":focus-within")) return;
      if (root.current.querySelector("input:read-write:focus")) return;
      event.preventDefault();
      event.stopPropagation();
      take(event.clipboardData, "Pasted log");
    }
    page?.addEventListener("paste", onPaste, true);
    return () => page?.removeEventListener("paste", onPaste, true);
  });

  return {
    dragging,
    refusal,
    dismiss() {
      root.current?.focus();
      setRefusal(undefined);
    },
    openFile,
    // A host that heard a drag come in would wait for its drop, so it hears none of it.
    handlers: {
      onDragEnter: (event) => claim(event, true),
      onDragOver: (event) => claim(event, true),
      onDragLeave: (event) => claim(event, false),
      onDrop(event) {
        claim(event, false);
        take(event.dataTransfer, "Dropped log");
      },
    },
  };
}
