export const bearerOf = (request: Request) =>
  /^Bearer (\S+)$/i.exec(request.headers.get('Authorization') ?? '')?.[1];
