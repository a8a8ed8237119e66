import type { JSX } from "preact";

/** The first row is the header. Blank cells that begin a row continue those above them. */
export function Table({ rows, class: name }: { rows: string[][]; class: string }): JSX.Element {
  const [header = [], ...body] = rows;
  return (
    <div class="scroller" tabIndex={0}>
      <table class={name}>
        <thead>
          <tr>
            {header.map((title, i) => (
              <th key={i} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {body.map((row, i) => (
            <tr key={i}>
              {row.map((cell, j) => (
                <td key={j} class={j < row.findIndex(Boolean) ? "ditto" : undefined}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
