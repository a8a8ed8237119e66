import { effect } from "@preact/signals";
import { render } from "preact";
import { solverModule } from "./engine/download";
import { stopAll } from "./engine/pool";
import { openLink } from "./games/current";
import { App } from "./shell/App";
import { projecting } from "./shell/layout";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/form.css";
import "./styles/results.css";
import "./styles/map.css";
import "./styles/play.css";

// Started early; the first question to the solver reports any failure.
solverModule().catch(() => undefined);

// Ahead of rendering, so that an editor which this uncovers can take the focus at once.
effect(() => void document.documentElement.classList.toggle("projecting", projecting.value));
addEventListener("hashchange", () => void openLink());
addEventListener("keydown", ({ key }) => key === "Escape" && stopAll());
await openLink();

document.getElementById("until-loaded")?.remove();
render(<App />, document.body);
