import React, { type ReactElement, type ReactNode } from "react";
import { Paged } from "./Paged.js";

interface Props<T> {
  readonly label: string;
  readonly items: readonly T[];
  /** Each column's heading, and what it shows of an item. */
  readonly columns: Readonly<Record<string, (item: T) => ReactNode>>;
  /** What to say in the place of an empty table. */
  readonly none: string;
}

export function Table<T>({ label, items, columns, none }: Props<T>): ReactElement {
  return (
    <>
      <h3>{label}</h3>
      <Paged items={items} size={20}>
        {(page) =>
          page.length === 0 ? (
            <p className="acp-muted">{none}</p>
          ) : (
            <table className="acp-table" aria-label={label}>
              <thead>
                <tr>
                  {Object.keys(columns).map((heading) => (
                    <th key={heading}>{heading}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {page.map((item, index) => (
                  <tr key={index}>
                    {Object.entries(columns).map(([heading, show]) => (
                      <td key={heading}>{show(item)}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          )
        }
      </Paged>
    </>
  );
}
