import type { JSX } from "preact";
import { http } from "../api/http";
import type { Rules } from "../api/types";
import { Page } from "../site/Page";
import { t } from "../text/t";
import { Failure } from "../ui/forms";
import { useLoaded } from "../ui/hooks";
import { RulesText } from "./RulesText";

export function RulesPage(): JSX.Element {
  const { value: rules, error } = useLoaded(() => http.GET("/rules"), []);
  return (
    <Page title={t("rules.title")}>
      <Failure error={error} />
      {rules && (
        <div class="card">
          <RulesText rules={rules as Rules} isGeneral />
        </div>
      )}
    </Page>
  );
}
