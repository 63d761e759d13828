// What a route takes and gives, worked out from the types that are generated from OpenAPI.
import type { components, paths } from "./api.js";

export type Schemas = components["schemas"];
export type AnyRoute = keyof paths;
export type Method = "get" | "post" | "put" | "patch" | "delete";
export type Route<M extends Method> = {
  [P in keyof paths]: paths[P][M] extends { responses: unknown } ? P : never;
}[keyof paths];

type Sent<Operation> = Operation extends { requestBody?: { content: infer Content } }
  ? Content extends { "application/json": infer Body }
    ? Body
    : FormData
  : never;

export type Input<M extends Method, P extends keyof paths> = paths[P][M] extends { parameters: infer Given }
  ? Omit<Given, "header" | "cookie"> & { body?: Sent<paths[P][M]>; signal?: AbortSignal }
  : never;

export type Output<M extends Method, P extends keyof paths> = paths[P][M] extends { responses: infer All }
  ? { [S in keyof All & (200 | 201 | 204)]: Json<All[S]> }[keyof All & (200 | 201 | 204)]
  : never;

type Json<Response> = Response extends { content: { "application/json": infer Body } } ? Body : undefined;

export type Item<P extends keyof paths> = Output<"get", P> extends { items: (infer Each)[] } ? Each : never;
