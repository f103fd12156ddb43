import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { listen, online } from "../api/events";
import { http } from "../api/http";
import { inBackground } from "../api/inBackground";
import type { Schemas } from "../api/types";
import { secondsUntil, serverNow } from "../base/clock";
import { ownZone } from "../base/times";
import { ensureUser, me } from "../session/session";
import { timeLeft } from "../text/format";
import { linkTag, rich } from "../text/rich";
import { t } from "../text/t";
import { Failure } from "../ui/forms";
import { useAction, useDerived } from "../ui/hooks";
import "./pairing.css";

type Request = Schemas["PairingRequest"];

const presetWords = {
  blitz: [t("create.preset.blitz"), t("create.preset.blitzAbout")],
  classic: [t("create.preset.classic"), t("create.preset.classicAbout")],
  daily: [t("create.preset.daily"), t("create.preset.dailyAbout")],
} satisfies Record<Schemas["Preset"], [string, string]>;

function Waited({ since }: { since: string }): JSX.Element {
  return <span>{timeLeft(Math.max(0, (serverNow.value - Date.parse(since)) / 1000))}</span>;
}

function Waiting(props: {
  request: Request;
  busy: boolean;
  onComputer(): void;
  onStop(): void;
}): JSX.Element {
  const { request, busy, onComputer, onStop } = props;
  const { preset } = request;
  const offersComputer = useDerived(() => secondsUntil(request.computer_offered_at) === 0);
  return (
    <>
      <div class="row">
        <strong class="grow" role="status">
          {t("pairing.looking", { preset: presetWords[preset][0] })}
        </strong>
        <Waited since={request.since} />
      </div>
      <small>{t("pairing.waitHint", { preset })}</small>
      <div class="row">
        {offersComputer && (
          <button type="button" class="primary" disabled={busy} onClick={onComputer}>
            {t("pairing.computer")}
          </button>
        )}
        <button type="button" disabled={busy} onClick={onStop}>
          {t("pairing.stop")}
        </button>
      </div>
    </>
  );
}

export function QuickPairing(): JSX.Element {
  const { route } = useLocation();
  const action = useAction();
  const [request, setRequest] = useState<Request | null>(null);
  /** What this page has been waiting for. A game that was found while it was closed is in the list. */
  const awaited = useRef<Schemas["Preset"]>();

  async function follow({ request: latest }: Schemas["Pairing"]): Promise<void> {
    const leadsOn = awaited.current !== undefined;
    awaited.current = latest?.game ? undefined : latest?.preset;
    setRequest(latest?.game ? null : latest);
    if (!latest?.game) return;
    await http.DELETE("/me/pairing");
    if (leadsOn) route(`/games/${latest.game}`);
  }

  const refresh = (): void => {
    if (me.peek()) inBackground(http.GET("/me/pairing").then(follow));
  };
  useEffect(refresh, [online.value]);
  useEffect(() => {
    // A heartbeat also makes up for a missed event, and shows that a request has expired.
    const stopListening = listen((event) => {
      if (
        event.type === "club"
          ? event.what === "pairing"
          : event.type === "heartbeat" && awaited.current
      )
        refresh();
    });
    return () => {
      stopListening();
      if (awaited.current === "blitz") inBackground(http.DELETE("/me/pairing"));
    };
  }, []);

  async function ask(preset: Schemas["Preset"]): Promise<void> {
    await ensureUser();
    const reply = await http.PUT("/me/pairing", { body: { preset, zone: ownZone } });
    awaited.current = preset;
    await follow(reply);
  }

  async function stop(): Promise<void> {
    const { request: ended } = await http.DELETE("/me/pairing");
    await follow({ request: ended?.game ? ended : null });
  }

  return (
    <section class="card stack tight" aria-labelledby="pairing">
      <h2 id="pairing">{t("pairing.title")}</h2>
      {request ? (
        <Waiting
          key={request.since}
          request={request}
          busy={action.busy}
          onComputer={() => action.run(() => http.POST("/me/pairing/computer").then(follow))}
          onStop={() => action.run(stop)}
        />
      ) : (
        <>
          <div class="pairing-presets">
            {(["blitz", "classic", "daily"] as const).map((preset) => (
              <button
                key={preset}
                type="button"
                disabled={action.busy}
                onClick={() => action.run(() => ask(preset))}
              >
                {presetWords[preset][0]} <small>{presetWords[preset][1]}</small>
              </button>
            ))}
          </div>
          <small>
            {rich("pairing.hint", {
              tournament: linkTag("/tournaments"),
              clan: linkTag("/clans"),
            })}
          </small>
        </>
      )}
      <Failure error={action.error} />
    </section>
  );
}
