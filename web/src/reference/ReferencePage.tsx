import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { reference } from "../generated/reference";
import { Page } from "../site/Page";
import { rich } from "../text/rich";
import { t } from "../text/t";
import { Field } from "../ui/forms";
import { Note } from "../ui/Note";
import type { ApiRoute, Member, Shaped } from "./model";
import "./reference.css";

function Shape({ shape }: { shape: string }): JSX.Element {
  const link = (name: string): JSX.Element => <a href={`#${name}`}>{name}</a>;
  return <code>{shape.split(/<(\w+)>/).map((part, at) => (at % 2 ? link(part) : part))}</code>;
}

function Members({ members }: { members: Member[] }): JSX.Element | null {
  if (members.length === 0) return null;
  return (
    <dl class="members">
      {members.map(({ name, shape, required, note }) => (
        <div key={name}>
          <dt>
            <code>{name}</code> {!required && <small>{t("reference.optional")}</small>}
          </dt>
          <dd>
            <Shape shape={shape} /> <Note text={note} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function curlFor({ method, path, open, example }: ApiRoute): string {
  const url = location.origin + path.replace(/{(\w+)}/g, (_, name) => `$${name.toUpperCase()}`);
  return [
    `curl ${method === "GET" ? "" : `-X ${method} `}"${url}"`,
    (!open || path.includes("/games/")) && '-H "Authorization: Bearer $TOKEN"',
    example && `--json '${example}'`,
  ]
    .filter(Boolean)
    .join(" \\\n  ");
}

function RouteEntry({ route }: { route: ApiRoute }): JSX.Element {
  const tone = { GET: "", DELETE: "bad" }[route.method] ?? "good";
  return (
    <article class="stack tight">
      <h3>
        <span class={`badge ${tone}`}>{route.method}</span> <code>{route.path}</code>
      </h3>
      <p>
        <strong>{route.summary}.</strong> <Note text={route.note} />{" "}
        {route.open && <span class="muted">{t("reference.open")}</span>}
      </p>
      <Members members={route.parameters} />
      {route.bodies.map(({ name, shape, note, members }) => (
        <div key={name}>
          <span class="badge quiet">{name}</span> <Shape shape={shape} /> <Note text={note} />
          <Members members={members} />
        </div>
      ))}
      <pre class="example">
        <code>{curlFor(route)}</code>
      </pre>
    </article>
  );
}

function TypeEntry({ type: { name, shape, note, members } }: { type: Shaped }): JSX.Element {
  return (
    <article id={name} class="stack tight">
      <h3>{name}</h3>
      <p>
        {shape !== "object" && <Shape shape={shape} />} <Note text={note} />
      </p>
      <Members members={members} />
    </article>
  );
}

const anchorOf = (title: string): string => title.toLowerCase().replace(/\W+/g, "-");

export function ReferencePage(): JSX.Element {
  const [search, setSearch] = useState("");
  // The browser looked for the anchor before this page was there.
  useEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), []);

  const words = search.toLowerCase().split(/\s+/);
  const matches = ({ method, path, summary }: ApiRoute): boolean =>
    words.every((word) => `${method} ${path} ${summary}`.toLowerCase().includes(word));
  const chapters = reference.chapters
    .map(({ title, routes }) => ({ title, routes: routes.filter(matches) }))
    .filter(({ routes }) => routes.length > 0);

  return (
    <Page title={t("page.reference")} width="wide">
      <div class="with-menu reference">
        <nav aria-label={t("reference.contents")}>
          {chapters.map(({ title }) => (
            <a key={title} href={`#${anchorOf(title)}`}>
              {title}
            </a>
          ))}
          <a href="#types">{t("reference.types")}</a>
        </nav>
        <div class="stack">
          <p>
            <Note text={reference.note} />{" "}
            {rich("reference.intro", { problem: <Shape shape="<Problem>" /> })}
          </p>
          <Field
            label={t("reference.search")}
            type="search"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          {chapters.length === 0 && <p class="empty">{t("reference.noMatch")}</p>}
          {chapters.map(({ title, routes }) => (
            <section key={title} id={anchorOf(title)} class="card stack">
              <h2>{title}</h2>
              {routes.map((route) => (
                <RouteEntry key={route.method + route.path} route={route} />
              ))}
            </section>
          ))}
          <section id="types" class="card stack">
            <h2>{t("reference.types")}</h2>
            {reference.types.map((type) => (
              <TypeEntry key={type.name} type={type} />
            ))}
          </section>
        </div>
      </div>
    </Page>
  );
}
