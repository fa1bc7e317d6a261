{{- with .Values.secrets -}}
apiVersion: v1
kind: Secret
metadata:
  {{- include "triage.metadata" $ | nindent 2 }}
data:
  {{- range $key, $value := . }}
  {{ $key }}: {{ b64enc $value | quote }}
  {{- end }}
{{- end }}
