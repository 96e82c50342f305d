login:
  post:
    operationId: signIn
    summary: Sign in with an e-mail and a password
    tags: [auth]
    x-origin: documented
    x-capability: []
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/auth.yaml#/Credentials' }
    responses:
      '200':
        description: The auth tokens.
        content:
          application/json:
            schema: { $ref: '../schemas/auth.yaml#/AuthTokens' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

google:
  post:
    operationId: signInWithGoogle
    summary: Sign in with Google
    description: >-
      `token` is the authorization code from Google's popup.
    tags: [auth]
    x-origin: documented
    x-capability: []
    security: []
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/auth.yaml#/TokenGrant' }
    responses:
      '200':
        description: The auth tokens.
        content:
          application/json:
            schema: { $ref: '../schemas/auth.yaml#/AuthTokens' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }

verify:
  post:
    operationId: getCurrentUser
    summary: Get the signed-in staff member
    description: A read, despite its method.
    tags: [auth]
    x-origin: documented
    x-capability: []
    responses:
      '200':
        description: The staff member.
        content:
          application/json:
            schema: { $ref: '../schemas/staff.yaml#/StaffMember' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      default: { $ref: '../common.yaml#/responses/Failure' }

refresh:
  post:
    operationId: refreshTokens
    summary: Exchange a refresh token for new tokens
    description: >-
      The refresh token is both the bearer and `token`. A 400, 401 or 403 ends the session.
    tags: [auth]
    x-origin: documented
    x-capability: []
    security: [{ refreshToken: [] }]
    requestBody:
      required: true
      content:
        application/json:
          schema: { $ref: '../schemas/auth.yaml#/TokenGrant' }
    responses:
      '200':
        description: The auth tokens.
        content:
          application/json:
            schema: { $ref: '../schemas/auth.yaml#/AuthTokens' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
