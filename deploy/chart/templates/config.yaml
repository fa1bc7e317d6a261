{{- $config := deepCopy .Values.config -}}
{{- range $name, $_ := .Values.packs -}}
  {{- $_ := set $config "knowledge" (append ($config.knowledge | default list) (printf "packs/%s" $name)) -}}
{{- end -}}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "triage.metadata" . | nindent 2 }}
data:
  config.yaml: |
    {{- toYaml $config | nindent 4 }}
  {{- range $name, $files := .Values.packs }}
  {{- range $path, $text := $files }}
  {{ include "triage.packKey" (list $name $path) }}: {{ quote $text }}
  {{- end }}
  {{- end }}
