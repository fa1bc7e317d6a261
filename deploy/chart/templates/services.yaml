apiVersion: v1
kind: Service
metadata:
  name: {{ include "triage.name" . }}-metrics
  namespace: {{ quote .Release.Namespace }}
  labels:
    {{- include "triage.labels" . | nindent 4 }}
spec:
  # Headless, because each replica counts for itself and must be scraped by itself.
  clusterIP: None
  selector:
    {{- include "triage.selector" . | nindent 4 }}
  ports:
    - { name: metrics, port: 9464, targetPort: metrics }
{{- if eq .Values.mode "http" }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "triage.metadata" . | nindent 2 }}
  {{- with .Values.service.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.service.type }}
  selector:
    {{- include "triage.selector" . | nindent 4 }}
  ports:
    - { name: events, port: 80, targetPort: events }
{{- end }}
