projects:
  get:
    operationId: listProjects
    summary: List projects
    description: >-
      `search` covers the name, the domains and the owner's name and e-mail. Orders look their
      projects up here.
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects', '{area}.orders']
    x-assumed: [search, sort, order, filter]
    x-listing:
      search: [name, url, alternativeDomains, owner.name]
      sort:
        name: [name]
        type: [type]
        owner: [owner.name]
        validTo: [projectProducts.validTo]
        created: [created]
      filter:
        type: { equal: type }
        customerId: {}
        archived: { present: archivedAt }
        internal: { equal: internal }
        automaticRenewal: { equal: automaticRenewal }
        demoEnding: { demoEnding: projectProducts }
        overLimit: { overLimit: usage }
        stopped: { stopped: usage }
        creditLow: { creditLow: creditDaysLeft }
        usageFalling: { usageFalling: usageChange }
        outgrowing: { outgrowing: limitShare }
        hadDemo: { among: projectProducts.isDemo }
        hasPaid: { present: projectProducts.orderId }
        createdFrom: { after: created }
        createdTo: { before: created }
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
      - name: sort
        in: query
        schema: { $ref: '../schemas/projects.yaml#/ProjectSort' }
      - $ref: '../common.yaml#/parameters/Direction'
      - $ref: '../common.yaml#/parameters/Search'
      - name: filter
        in: query
        style: deepObject
        explode: true
        schema: { $ref: '../schemas/projects.yaml#/ProjectFilter' }
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/ProjectPage' }
        links:
          project:
            operationId: getProject
            parameters: &project { id: '$response.body#/data/0/id' }
          orders: { operationId: listProjectOrders, parameters: *project }
          members: { operationId: listProjectMembers, parameters: *project }
          notes: { operationId: listProjectNotes, parameters: *project }
          history: { operationId: listProjectHistory, parameters: *project }
          wallet: { operationId: getProjectWallet, parameters: *project, x-where: { type: api } }
          packages:
            { operationId: listProjectPackages, parameters: *project, x-where: { type: api } }
          ledger: { operationId: listCreditLedger, parameters: *project, x-where: { type: api } }
          apiKeys: { operationId: listApiKeys, parameters: *project, x-where: { type: api } }
          subscriptions:
            { operationId: listProjectSubscriptions, parameters: *project, x-where: { type: web } }
          limits: { operationId: getProjectLimits, parameters: *project, x-where: { type: web } }
          overlimitPrices:
            {
              operationId: listProjectOverlimitPrices,
              parameters: *project,
              x-where: { type: web },
            }
          usage: { operationId: listProjectUsage, parameters: *project, x-where: { type: web } }
          domains:
            { operationId: getAlternativeDomains, parameters: *project, x-where: { type: web } }
          learningMode:
            { operationId: getLearningMode, parameters: *project, x-where: { type: web } }
          plans: { operationId: getPlanComparison, parameters: *project, x-where: { type: web } }
          graph:
            operationId: getProjectUsageGraph
            parameters: { projectId: '$response.body#/data/0/id' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

project:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getProject
    summary: Get a project with its members
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects', '{area}.orders']
    responses:
      '200':
        description: The project detail.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/ProjectDetail' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

count:
  parameters:
    - name: x
      in: path
      required: true
      description: The customer's id.
      schema: { $ref: '../common.yaml#/schemas/Id' }
  get:
    operationId: countCustomerProjects
    summary: Count a customer's projects
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    responses:
      '200':
        description: The count.
        content:
          application/json:
            schema: { $ref: '../common.yaml#/schemas/Count' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

archive:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  delete:
    operationId: archiveProject
    summary: Archive a project
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      default: { $ref: '../common.yaml#/responses/Failure' }

remove:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  delete:
    operationId: deleteProject
    summary: Delete a project
    description: >-
      Its tariffs, credits, keys, team, overlimits, offline validations and A/B tests go with it.
      Its orders stay, and an open one can still be paid.
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

wallet:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getProjectWallet
    summary: Get an API project's credit balance
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    responses:
      '200':
        description: The wallet.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/Wallet' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

packages:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: listProjectPackages
    summary: List an API project's credit packages
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    responses:
      '200':
        description: The whole list.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/projects.yaml#/CreditPackage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

subscription:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: listProjectSubscriptions
    summary: List a project's active subscriptions
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    x-assumed: [path]
    responses:
      '200':
        description: The whole list.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/projects.yaml#/Subscription' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

limits:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getProjectLimits
    summary: Get a project's limits
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    x-assumed: [path]
    responses:
      '200':
        description: The service limits.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/ServiceLimits' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

overlimitPrices:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: listProjectOverlimitPrices
    summary: List a project's prices over the limit
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    x-assumed: [path]
    responses:
      '200':
        description: The whole list.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/projects.yaml#/OverlimitPrice' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

usage:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: listProjectUsage
    summary: List a project's usage in the current period
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    x-assumed: [path]
    responses:
      '200':
        description: The whole list.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/projects.yaml#/ServiceUsage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

members:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: listProjectMembers
    summary: List a project's members
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    responses:
      '200':
        description: The whole list.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/projects.yaml#/ProjectUser' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

teamRoles:
  get:
    operationId: listTeamRoles
    summary: List the roles a project's member can have
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    responses:
      '200':
        description: The whole list.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/projects.yaml#/TeamRole' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      default: { $ref: '../common.yaml#/responses/Failure' }

member:
  parameters:
    - name: projectId
      in: path
      required: true
      schema: { $ref: '../common.yaml#/schemas/Id' }
    - name: userId
      in: path
      required: true
      schema: { $ref: '../common.yaml#/schemas/Id' }
  delete:
    operationId: removeProjectMember
    summary: Remove a member from a project
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      default: { $ref: '../common.yaml#/responses/Failure' }

memberRole:
  post:
    operationId: setProjectMemberRole
    summary: Change a member's role
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/MemberRoleChange' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

invite:
  post:
    operationId: inviteProjectMember
    summary: Invite someone to a project
    description: The invitation goes out as an email, which `listEmails` shows.
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/Invitation' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

domains:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getAlternativeDomains
    summary: Get a web project's alternative domains
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    responses:
      '200':
        description: The alternative domains.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/AlternativeDomains' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

setDomains:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: setAlternativeDomains
    summary: Replace a web project's alternative domains
    description: A new domain that another project has, even an archived one, gets 422.
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/AlternativeDomains' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

learningMode:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getLearningMode
    summary: Get a web project's learning mode
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    responses:
      '200':
        description: The learning mode.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/LearningMode' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

setLearningMode:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: setLearningMode
    summary: Set a web project's learning mode
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/LearningMode' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

allowIframe:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  patch:
    operationId: setAllowIframe
    summary: Allow or forbid a web project in an iframe
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/IframeSetting' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

internal:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: setInternalProject
    summary: Mark a project as internal or not
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/InternalFlag' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

renewal:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: setProjectRenewal
    summary: Set a project's automatic renewal
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/Renewal' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

apiKeyLimit:
  put:
    operationId: setApiKeyLimit
    summary: Set an API project's key limit
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/ApiKeyLimitChange' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

prolongDemo:
  patch:
    operationId: prolongDemo
    summary: Prolong a demo tariff
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/DemoProlongation' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

assignProduct:
  post:
    operationId: assignProduct
    summary: Give a project a product without an order
    tags: [projects]
    x-origin: documented
    x-capability: ['{area}.projects']
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/ProductAssignment' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

restore:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: restoreProject
    summary: Restore an archived project
    tags: [projects]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

expiryPolicy:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  patch:
    operationId: updateExpiryPolicy
    summary: Change what happens when a project's tariff ends
    description: Fields that are left out stay as they are.
    tags: [projects]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/ExpiryPolicy' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

planComparison:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: getPlanComparison
    summary: Get a web project's past usage and the plans on offer
    tags: [projects]
    x-origin: assumed
    x-capability: ['{area}.projects']
    responses:
      '200':
        description: The plan comparison.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/PlanComparison' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

ledger:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: listCreditLedger
    summary: List an API project's credit movements by day
    description: The latest day first. `totals` covers all pages.
    tags: [projects]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/projects.yaml#/LedgerPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

creditGrants:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: grantCredits
    summary: Give an API project credits
    tags: [projects]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/CreditGrant' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

apiKeys:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: listApiKeys
    summary: List an API project's keys
    tags: [projects]
    x-origin: assumed
    x-capability: ['{area}.projects']
    responses:
      '200':
        description: The whole list.
        content:
          application/json:
            schema:
              type: array
              items: { $ref: '../schemas/projects.yaml#/ApiKey' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      default: { $ref: '../common.yaml#/responses/Failure' }

history:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  get:
    operationId: listProjectHistory
    summary: List what staff did to a project
    description: The project's part of the audit log, the latest first.
    tags: [projects]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/Limit'
      - $ref: '../common.yaml#/parameters/Offset'
    responses:
      '200':
        description: One page of the list.
        content:
          application/json:
            schema: { $ref: '../schemas/logs.yaml#/LogEntryPage' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

apiKey:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  patch:
    operationId: updateApiKey
    summary: Disable, enable or revoke an API key
    tags: [projects]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/ApiKeyChange' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

tariff:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  patch:
    operationId: updateTariff
    summary: Change a tariff's dates
    tags: [projects]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/projects.yaml#/TariffDates' }
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

endTariff:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: endTariff
    summary: End a tariff now
    description: It is not renewed. One that has not begun gets equal dates, and counts for nothing.
    tags: [projects]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '409': { $ref: '../common.yaml#/responses/Conflict' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

invitation:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  delete:
    operationId: revokeInvitation
    summary: Revoke an invitation
    tags: [projects]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

resendInvitation:
  parameters:
    - $ref: '../common.yaml#/parameters/Id'
  post:
    operationId: resendInvitation
    summary: Send an invitation again
    tags: [projects]
    x-origin: assumed
    x-capability: ['{area}.projects']
    parameters:
      - $ref: '../common.yaml#/parameters/IdempotencyKey'
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '403': { $ref: '../common.yaml#/responses/Forbidden' }
      '404': { $ref: '../common.yaml#/responses/NotFound' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
