# The records that `validesk check --write` may change in the sandbox.
# The seed moves with the date, so most of them are looked up.

lookups:
  webProjects:
    operation: listProjects
    parameters: { filter: { type: web, archived: false } }
  apiProjects:
    operation: listProjects
    parameters: { filter: { type: api, archived: false } }
  # Every third project has a developer beside its owner.
  team:
    operation: listProjectMembers
    parameters: { id: 1 }
  webProducts:
    operation: listProductsByProjectType
    parameters: { projectType: web }
  openOrders:
    operation: listOrders
    parameters: { filter: { status: waiting-payment } }

writes:
  signInWithGoogle: { body: { token: 'google:auditor@example.test' } }

  updateCustomerAccount: { parameters: &customer { id: 400 }, body: { blocked: false } }
  updateCustomerProfile: { parameters: *customer }
  setCustomerPassword: { parameters: *customer }
  updateInvoiceProfile: { parameters: { id: 400 } }
  signInAsCustomer: { body: { userId: 400 } }

  setOrderSeen: { parameters: &order { id: '$openOrders#/data/0/id' } }
  updateInvoiceNote: { parameters: *order }
  cancelOrder: { parameters: *order }
  markPaymentAsPaid:
    body:
      orderId: $openOrders#/data/1/id
      hash: $openOrders#/data/1/payments/0/hash
      paidAt: $now

  setProjectMemberRole:
    body: { projectId: 1, userId: '$team#/1/userId', role: admin }
  removeProjectMember:
    parameters: { projectId: 1, userId: '$team#/1/userId' }
  setApiKeyLimit:
    body: { projectId: '$apiProjects#/data/0/id' }

  setAlternativeDomains: { parameters: &project { id: &projectId '$webProjects#/data/0/id' } }
  setLearningMode: { parameters: *project }
  setAllowIframe: { parameters: *project }
  setInternalProject: { parameters: *project }
  setProjectRenewal:
    parameters: *project
    body: { renewalProducts: ['$webProducts#/0/id'] }
  inviteProjectMember:
    body: { projectId: *projectId, email: nova.kolegyne@firma.example }
  prolongDemo:
    body:
      projectId: *projectId
      projectProductId: $webProjects#/data/0/projectProducts/0/id
      validTo: $now+30d
  assignProduct:
    body:
      projectId: *projectId
      productId: $webProducts#/0/id
      validFrom: $now+1d
      validTo: $now+30d
  archiveProject: { parameters: *project }
  deleteProject: { parameters: *project }

  updateTranslation: {}
