{{- if eq .Values.database.kind "sqlite" -}}
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  {{- include "triage.metadata" . | nindent 2 }}
  annotations:
    helm.sh/resource-policy: keep
spec:
  accessModes: [ReadWriteOnce]
  {{- with .Values.database.storageClass }}
  storageClassName: {{ quote . }}
  {{- end }}
  resources:
    requests:
      storage: {{ quote .Values.database.size }}
{{- end }}
