# The rules of deploy/rbac, which a chart cannot read from outside its folder. A test holds the two equal.
namespace:
  - apiGroups: ['']
    resources: [pods, persistentvolumeclaims, events]
    verbs: [get, list]
  # `namespaces` in a Role covers only the Role's own namespace.
  - apiGroups: ['']
    resources:
      - configmaps
      - endpoints
      - limitranges
      - namespaces
      - replicationcontrollers
      - resourcequotas
      - serviceaccounts
      - services
    verbs: [get]
  - apiGroups: [apps]
    resources: [replicasets]
    verbs: [get, list]
  - apiGroups: [apps]
    resources: [daemonsets, deployments, statefulsets]
    verbs: [get]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [get, list]
  - apiGroups: [batch]
    resources: [cronjobs]
    verbs: [get]
  - apiGroups: [autoscaling]
    resources: [horizontalpodautoscalers]
    verbs: [get, list]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses, networkpolicies]
    verbs: [get]
  - apiGroups: [policy]
    resources: [poddisruptionbudgets]
    verbs: [get]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings, roles]
    verbs: [get]
clusterKinds:
  Namespace: { group: '', resource: namespaces }
  PersistentVolume: { group: '', resource: persistentvolumes }
  CustomResourceDefinition: { group: apiextensions.k8s.io, resource: customresourcedefinitions }
  MutatingWebhookConfiguration: { group: admissionregistration.k8s.io, resource: mutatingwebhookconfigurations }
  ValidatingWebhookConfiguration: { group: admissionregistration.k8s.io, resource: validatingwebhookconfigurations }
  IngressClass: { group: networking.k8s.io, resource: ingressclasses }
  ClusterRole: { group: rbac.authorization.k8s.io, resource: clusterroles }
  ClusterRoleBinding: { group: rbac.authorization.k8s.io, resource: clusterrolebindings }
  PriorityClass: { group: scheduling.k8s.io, resource: priorityclasses }
  StorageClass: { group: storage.k8s.io, resource: storageclasses }
