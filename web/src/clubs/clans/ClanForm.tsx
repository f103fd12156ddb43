import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { http } from "../../api/http";
import type { Schemas } from "../../api/types";
import { type Banner, bannerColours, ClanBanner } from "../../portraits/ClanBanner";
import { me } from "../../session/session";
import { MembersOnly } from "../../site/MembersOnly";
import { Page } from "../../site/Page";
import { linkTag, rich } from "../../text/rich";
import { t } from "../../text/t";
import { Check, Failure, Field, Form, TextArea } from "../../ui/forms";
import { useAction } from "../../ui/hooks";

const colourNames = {
  red: t("clans.banner.red"),
  orange: t("clans.banner.orange"),
  gold: t("clans.banner.gold"),
  green: t("clans.banner.green"),
  teal: t("clans.banner.teal"),
  blue: t("clans.banner.blue"),
  purple: t("clans.banner.purple"),
  black: t("clans.banner.black"),
  white: t("clans.banner.white"),
};

const patternNames = {
  plain: t("clans.banner.plain"),
  halves: t("clans.banner.halves"),
  stripe: t("clans.banner.stripe"),
  cross: t("clans.banner.cross"),
  saltire: t("clans.banner.saltire"),
  chevron: t("clans.banner.chevron"),
  quarters: t("clans.banner.quarters"),
  waves: t("clans.banner.waves"),
};

const emblemNames = {
  none: t("clans.banner.none"),
  tower: t("clans.banner.tower"),
  crown: t("clans.banner.crown"),
  star: t("clans.banner.star"),
  hex: t("clans.banner.hex"),
  anchor: t("clans.banner.anchor"),
  swords: t("clans.banner.swords"),
  tree: t("clans.banner.tree"),
  moon: t("clans.banner.moon"),
  flame: t("clans.banner.flame"),
};

function BannerMaker({
  banner,
  onChange,
}: {
  banner: Banner;
  onChange(banner: Banner): void;
}): JSX.Element {
  function choices<Part extends keyof Banner>(
    part: Part,
    legend: string,
    names: Record<Banner[Part], string>,
    picture: (option: Banner[Part]) => ComponentChildren,
  ): JSX.Element {
    return (
      <fieldset class="field">
        <legend>{legend}</legend>
        <div class="banner-choices">
          {(Object.keys(names) as Banner[Part][]).map((option) => (
            <label key={option} title={names[option]}>
              <input
                type="radio"
                name={part}
                aria-label={names[option]}
                checked={banner[part] === option}
                onChange={() => onChange({ ...banner, [part]: option })}
              />
              {picture(option)}
            </label>
          ))}
        </div>
      </fieldset>
    );
  }
  const swatch = (colour: Banner["field"]): JSX.Element => (
    <span style={{ background: bannerColours[colour] }} />
  );
  return (
    <>
      {choices("field", t("clans.banner.field"), colourNames, swatch)}
      {choices("pattern", t("clans.banner.pattern"), patternNames, (pattern) => (
        <ClanBanner banner={{ ...banner, pattern, emblem: "none" }} />
      ))}
      {choices("trim", t("clans.banner.trim"), colourNames, swatch)}
      {choices("emblem", t("clans.banner.emblem"), emblemNames, (emblem) => (
        <ClanBanner banner={{ ...banner, emblem }} />
      ))}
    </>
  );
}

interface Props {
  clan?: Schemas["Clan"];
  button: string;
  onSubmit(details: Schemas["NewClan"]): Promise<void>;
}

export function ClanForm({ clan, button, onSubmit }: Props): JSX.Element {
  const action = useAction();
  const [banner, setBanner] = useState<Banner>(
    clan?.banner ?? { field: "blue", pattern: "chevron", trim: "gold", emblem: "tower" },
  );
  const [byRequest, setByRequest] = useState(clan?.by_request ?? false);
  return (
    <Form
      onSubmit={(field) =>
        action.run(() =>
          onSubmit({
            name: field("name"),
            tag: field("tag"),
            about: field("about"),
            banner,
            by_request: byRequest,
          }),
        )
      }
    >
      <div class="clan-head">
        <ClanBanner banner={banner} />
        <div class="stack tight grow">
          <Field
            label={t("common.name")}
            name="name"
            required
            maxLength={32}
            defaultValue={clan?.name}
          />
          <Field
            label={t("clans.tag")}
            hint={t("clans.tagHint")}
            name="tag"
            required
            maxLength={5}
            autocapitalize="characters"
            defaultValue={clan?.tag}
          />
        </div>
      </div>
      <BannerMaker banner={banner} onChange={setBanner} />
      <TextArea
        label={t("common.about")}
        name="about"
        rows={3}
        maxLength={1000}
        defaultValue={clan?.about}
      />
      <Check
        label={t("clans.entryByRequest")}
        hint={t("clans.entryByRequestHint")}
        value={byRequest}
        onChange={setByRequest}
      />
      <Failure error={action.error} />
      <button type="submit" class="primary" disabled={action.busy}>
        {button}
      </button>
    </Form>
  );
}

export function NewClanPage(): JSX.Element {
  const { route } = useLocation();
  if (!me.value) return <MembersOnly title={t("clans.found")} />;

  async function found(body: Schemas["NewClan"]): Promise<void> {
    route(`/clans/${(await http.create("/clans", { body })).clan.id}`);
  }

  return (
    <Page title={t("clans.found")}>
      {me.value.kind === "guest" ? (
        <p class="notice">{rich("clans.guestsCannotFound", { link: linkTag("/account") })}</p>
      ) : (
        <div class="card">
          <ClanForm button={t("clans.found")} onSubmit={found} />
        </div>
      )}
    </Page>
  );
}
