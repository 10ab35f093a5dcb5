import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useShell } from "../../shell/shell";
import type { Tool, ToolProps } from "./tools";

/** Fetches a tool and shows it. If it cannot be fetched, it says so and closes. */
export function LoadedTool({ tool, onClose }: { tool: Tool } & ToolProps) {
  const { notices } = useShell();
  const [loaded, setLoaded] = useState<{ tool: Tool; Component: ComponentType<ToolProps> }>();
  useEffect(() => {
    tool.load().then(
      (module) => setLoaded({ tool, Component: module.default }),
      () => {
        notices.complain(`${tool.label} could not be fetched. Check the connection, and reload.`);
        onClose();
      },
    );
  }, [tool]);
  return loaded?.tool === tool ? <loaded.Component onClose={onClose} /> : null;
}
