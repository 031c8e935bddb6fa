import { type ReactNode, useEffect } from "react";
import { useKit } from "../../table/kit.ts";
import { printed } from "../../table/readings.ts";
import { CardFace } from "../../table/widgets/card-face.tsx";
import { useStudio } from "../context.ts";
import { GameScope, WithGame } from "../ui/game-scope.tsx";

function Faces(): ReactNode {
  const kit = useKit();
  const cards = kit.rules.definitions.filter(({ listed }) => listed).slice(0, 60);
  return cards.map(({ id }) => <CardFace key={id} shown={printed(kit, kit.rules.params, id)} />);
}

export default function CardsPanel(): ReactNode {
  const { target, open } = useStudio();
  useEffect(() => {
    if (target?.panel === "cards") open(target, "rules");
  }, [target, open]);
  return (
    <WithGame>
      {(game) => (
        <div className="st-row" style={{ padding: 24 }}>
          <GameScope game={game}>
            <Faces />
          </GameScope>
        </div>
      )}
    </WithGame>
  );
}
