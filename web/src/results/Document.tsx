import type { JSX } from "preact";
import type { Block, Solution } from "../engine/output";
import { useQuery } from "../engine/query";
import { game } from "../games/current";
import { Prose } from "./Prose";
import { Result } from "./Result";
import { Table } from "./Table";

function BlockView({ block }: { block: Block }): JSX.Element {
  if (block.kind === "tree") return <Table class="games" rows={block.table} />;
  const prose = <Prose text={block.text} />;
  if (block.kind === "heading") return <h3>{prose}</h3>;
  if (block.kind === "paragraph") return <p>{prose}</p>;
  return (
    <p class="item" style={{ "--depth": block.depth }}>
      {prose}
    </p>
  );
}

export function Document({ blocks }: { blocks: Block[] }): JSX.Element {
  return (
    <div class="document">
      {blocks.map((block, i) => (
        <BlockView key={i} block={block} />
      ))}
    </div>
  );
}

/** The rules have a tab of their own, and the subject's heading is already on the page. */
function withoutIntroduction(blocks: Block[]): Block[] {
  const subject = blocks.findIndex(({ kind }, i) => i > 0 && kind === "heading");
  return blocks.slice(subject + 1);
}

/** What `pilec explain` writes with these options. */
export function WrittenSolution({ options }: { options: string[] }): JSX.Element {
  const solution = useQuery<Solution>(game.value.text, ["explain", ...options]);
  return (
    <Result of={solution}>
      {({ blocks }) => <Document blocks={withoutIntroduction(blocks)} />}
    </Result>
  );
}
