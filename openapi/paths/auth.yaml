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
      `token` is the authorization code from Google's popup. The popup has no redirect address, so
      the server exchanges the code at Google with `redirect_uri=postmessage`. Google's guide gives
      the console's origin as another value. Any other address fails with `redirect_uri_mismatch`.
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

logout:
  post:
    operationId: signOut
    summary: Sign out
    description: Ends the bearer's session, so that neither of its tokens works again.
    tags: [auth]
    x-origin: assumed
    x-capability: []
    security: [{ refreshToken: [] }, { accessToken: [] }]
    responses:
      '204': { $ref: '../common.yaml#/responses/Done' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      default: { $ref: '../common.yaml#/responses/Failure' }

writes:
  get:
    operationId: findWrite
    summary: Find out whether a write was applied
    description: The console asks when the answer to a write with an `Idempotency-Key` was lost.
    tags: [auth]
    x-origin: assumed
    x-capability: []
    parameters:
      - name: key
        in: query
        required: true
        schema: { $ref: '../common.yaml#/schemas/IdempotencyKey' }
    responses:
      '200':
        description: What became of the caller's own write.
        content:
          application/json:
            schema: { $ref: '../schemas/auth.yaml#/WriteOutcome' }
      '401': { $ref: '../common.yaml#/responses/Unauthorized' }
      '422': { $ref: '../common.yaml#/responses/Invalid' }
      default: { $ref: '../common.yaml#/responses/Failure' }
