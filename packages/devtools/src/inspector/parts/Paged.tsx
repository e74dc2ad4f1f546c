import React, { useState, type ReactElement, type ReactNode } from "react";
import { IconButton } from "./IconButton.js";

interface Props<T> {
  readonly items: { readonly length: number; slice(from: number, to: number): readonly T[] };
  readonly size?: number;
  /** The index to keep in view. The user can turn pages away from it until it moves to another page. */
  readonly around?: number;
  readonly children: (page: readonly T[], offset: number) => ReactNode;
}

/** Shows a long list a page at a time, so that no list makes a step slow. */
export function Paged<T>({ items, size = 50, around = 0, children }: Props<T>): ReactElement {
  const home = Math.floor(Math.max(around, 0) / size);
  const [turned, setTurned] = useState({ home, page: home });
  const lastPage = Math.max(Math.ceil(items.length / size) - 1, 0);
  const page = Math.min(turned.home === home ? turned.page : home, lastPage);
  const from = page * size;
  const turn = (to: number) => () => setTurned({ home, page: to });
  return (
    <>
      {lastPage > 0 && (
        <div className="acp-pager">
          <IconButton icon="first" label="First page" disabled={page === 0} onClick={turn(0)} />
          <IconButton icon="previous" label="Previous page" disabled={page === 0} onClick={turn(page - 1)} />
          {from + 1} to {Math.min(from + size, items.length)} of {items.length}
          <IconButton icon="next" label="Next page" disabled={page === lastPage} onClick={turn(page + 1)} />
          <IconButton icon="last" label="Last page" disabled={page === lastPage} onClick={turn(lastPage)} />
        </div>
      )}
      {children(items.slice(from, from + size), from)}
    </>
  );
}
