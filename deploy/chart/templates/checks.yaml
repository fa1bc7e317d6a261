{{- /* Refuses values that fit the schema but would not work together. Renders nothing. */ -}}
{{- $database := .Values.database -}}
{{- $secrets := .Values.secrets -}}

{{- if not .Values.image.repository -}}
  {{- fail "Set image.repository to where you pushed the image that the Dockerfile builds." -}}
{{- end -}}

{{- if eq $database.kind "sqlite" -}}
  {{- if gt (int .Values.replicas) 1 -}}
    {{- fail "SQLite is a file that only one process may use. Set replicas to 1, or database.kind to postgres." -}}
  {{- end -}}
  {{- if or $secrets.DATABASE_URL $database.urlFrom -}}
    {{- fail "A database URL is given, but database.kind is sqlite. Set it to postgres." -}}
  {{- end -}}
{{- else if and $secrets.DATABASE_URL (not (regexMatch "^postgres(ql)?://" $secrets.DATABASE_URL)) -}}
  {{- fail "secrets.DATABASE_URL must start with postgres://." -}}
{{- end -}}

{{- if not .Values.existingSecret -}}
  {{- range include "triage.secretKeys" . | splitList " " -}}
    {{- if not (get $secrets .) -}}
      {{- fail (printf "Set secrets.%s, or existingSecret to a Secret with that key (mode is %s, database.kind is %s)." . $.Values.mode $database.kind) -}}
    {{- end -}}
  {{- end -}}
{{- else if $secrets -}}
  {{- fail "Set existingSecret or secrets, not both." -}}
{{- end -}}

{{- $owners := dict "DATABASE_URL" "database" "TRIAGE_CONFIG" "config" "SLACK_APP_TOKEN" "mode and the Secret" -}}
{{- range $name, $_ := .Values.env -}}
  {{- if hasKey $owners $name -}}
    {{- fail (printf "Remove env.%s: the chart sets it from %s." $name (get $owners $name)) -}}
  {{- else if has $name (list "PORT" "METRICS_PORT") -}}
    {{- fail (printf "Remove env.%s: the probes and Services depend on the chart's ports." $name) -}}
  {{- end -}}
{{- end -}}
