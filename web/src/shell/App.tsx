import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Answers } from "../engine/output";
import { currentReply, useQuery } from "../engine/query";
import { game } from "../games/current";
import { ResultsPane } from "../results/ResultsPane";
import { language, words } from "../words";
import { GamePane } from "./GamePane";
import { Header, Notice } from "./Header";
import { StatusBar } from "./StatusBar";

export function App(): JSX.Element {
  const said = words.value;
  const answers = useQuery<Answers>(game.value.text, ["run"]);

  useLayoutEffect(() => {
    document.title = `${said.title} · pilec`;
    document.documentElement.lang = language.value;
  }, [said]);

  return (
    <>
      <Header />
      <Notice />
      <main>
        <GamePane failures={currentReply(answers)?.failures} />
        <ResultsPane answers={answers} />
      </main>
      <footer>
        {said.footer} <a href="./licences.txt">{said.licences}</a>
      </footer>
      <StatusBar answers={answers} />
    </>
  );
}
