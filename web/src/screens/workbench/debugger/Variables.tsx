import { ChevronRight, History, Layers } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DebugVariable, DebugVariableGroup, DebugView, LookBoard } from "../../../engine/service.gen";
import { Button } from "../../../ui/Button";
import { tileName, tileText } from "../plots/HeatMap";
import type { DebugSession } from "./session";

const headings: Record<DebugVariableGroup, string> = {
  result: "Answer",
  locals: "Locals",
  fields: "Fields",
  statics: "Statics",
  constants: "Constants",
};

/** One tree, of which the arrow keys move the current row. Its actions follow it in the order of Tab. */
export function Variables({ session, view: { variables } }: { session: DebugSession; view: DebugView }) {
  const tree = useRef<HTMLDivElement>(null);
  const [chosen, choose] = useState<string>();
  // Going back to before an element was made leads to what holds it.
  const current = variables.findLast(({ path }) => `${chosen}/`.startsWith(`${path}/`)) ?? variables[0];
  const isOpen = (row: DebugVariable) => row.opens === true && session.open.value.includes(row.path);

  // A row that has the focus may go with the next step, and the keys must then still reach the tree.
  const hadFocus = tree.current?.contains(document.activeElement);
  const moved = useRef(false);
  useLayoutEffect(() => {
    const lost = hadFocus && !tree.current?.contains(document.activeElement);
    if (lost || (moved.current && current?.path === chosen)) {
      moved.current = false;
      tree.current?.querySelector<HTMLElement>("[aria-selected=true]")?.focus({ preventScroll: lost });
    }
  });
  const goTo = (path?: string) => {
    moved.current = path !== undefined;
    if (path) choose(path);
  };

  function onKey(event: KeyboardEvent, row: DebugVariable, index: number) {
    const toggle = () => row.opens && session.setOpen(row.path, !isOpen(row));
    const parent = variables.slice(0, index).findLast(({ level }) => level < row.level);
    const keys: Record<string, () => unknown> = {
      ArrowDown: () => goTo(variables[index + 1]?.path),
      ArrowUp: () => goTo(variables[index - 1]?.path),
      ArrowRight: () => (isOpen(row) ? goTo(variables[index + 1]?.path) : toggle()),
      ArrowLeft: () => (isOpen(row) ? toggle() : goTo(parent?.path)),
      Home: () => goTo(variables[0]?.path),
      End: () => goTo(variables.at(-1)?.path),
      Enter: toggle,
      " ": toggle,
      Backspace: () => row.traceable && session.move("change", row.path),
    };
    const action = keys[event.key];
    if (!action || event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  function openTile({ path, board }: DebugVariable, x: number, y: number) {
    const [outer, inner] = board?.columnsFirst ? [x, y] : [y, x];
    session.setOpen(`${path}/[${outer}]`, true);
    goTo(`${path}/[${outer}]/[${inner}]`);
  }

  if (!current) return <p class="debugger-variables muted">There are no variables here.</p>;
  return (
    <div ref={tree} class="debugger-variables" role="tree" aria-label="Variables">
      {variables.map((row, index) => (
        <div
          key={row.path}
          role="treeitem"
          class={row.changed ? "debugger-changed" : undefined}
          style={{ "--level": row.level }}
          data-heading={row.group === variables[index - 1]?.group ? undefined : headings[row.group]}
          aria-label={`${row.name} = ${row.value}${row.changed ? ", just changed" : ""}`}
          aria-description={headings[row.group]}
          aria-level={row.level}
          aria-expanded={row.opens ? isOpen(row) : undefined}
          aria-selected={row === current}
          tabIndex={row === current ? 0 : -1}
          onKeyDown={(event) => onKey(event, row, index)}
          onClick={({ target }) => {
            if ((target as Element).closest("button, .debugger-board")) return;
            choose(row.path);
            if (row.opens) session.setOpen(row.path, !isOpen(row));
          }}
        >
          <div class="debugger-row">
            <ChevronRight size={14} aria-hidden="true" />
            <span class="debugger-name">{row.name}</span>
            <span class="debugger-value" title={`${row.type} ${row.value}`}>
              {row.value}
            </span>
            <span class="debugger-actions">
              {row.board && !row.board.ofRockets && (
                <Button
                  kind="quiet"
                  icon={Layers}
                  aria-pressed={session.laid.value === row.path}
                  onClick={() => (session.laid.value = session.laid.value === row.path ? undefined : row.path)}
                >
                  <span>Lay over the field</span>
                </Button>
              )}
              {row.traceable && (
                <Button
                  kind="quiet"
                  icon={History}
                  title="Go back to the line that last wrote it (Backspace)"
                  onClick={() => session.move("change", row.path)}
                >
                  <span>When did this change?</span>
                </Button>
              )}
            </span>
          </div>
          {row.board && <Board name={row.name} board={row.board} onTile={(x, y) => openTile(row, x, y)} />}
        </div>
      ))}
    </div>
  );
}

/** As the bot sees it, with its own side at the bottom. The rows under it have the same values for the keyboard. */
function Board({ name, board, onTile }: { name: string; board: LookBoard; onTile: (x: number, y: number) => void }) {
  const rows = board.tiles.map((row, y) => [
    <i key={y}>{y}</i>,
    row.map(({ text, heat }, x) => (
      <b
        key={x}
        style={{ "--heat": board.ofRockets ? 0 : heat }}
        data-mark={board.ofRockets ? text : undefined}
        title={`${tileName(name, board, x, y)} = ${text}`}
        onPointerUp={() => onTile(x, y)}
      >
        {text === "null" ? "" : tileText(text)}
      </b>
    )),
  ]);
  return (
    <div class="debugger-board" aria-hidden="true">
      {rows.reverse()}
      <i />
      {board.tiles[0]?.map((_, x) => (
        <i key={x}>{x}</i>
      ))}
    </div>
  );
}
