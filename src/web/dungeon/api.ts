import type { Admission, JoinRequest, RunSummary, StartRequest } from '../../dungeon/client/index.ts';
import { callApi } from '../account/api.ts';

const invitePath = (invite: string) => `dungeon/invites/${encodeURIComponent(invite)}`;

export const listRuns = async () => (await callApi<{ runs: RunSummary[] }>('dungeon/runs')).runs;
export const startRun = (request: StartRequest) => callApi<Admission>('dungeon/runs', request);
export const startDaily = (request: JoinRequest) => callApi<Admission>('dungeon/daily', request);
export const resumeRun = ({ id }: RunSummary) => callApi<Admission>(`dungeon/runs/${id}/seat`, {});
export const abandonRun = ({ id }: RunSummary) => callApi(`dungeon/runs/${id}/abandon`, {});
export const readInvite = (invite: string) => callApi<RunSummary>(invitePath(invite));
export const acceptInvite = (invite: string, request: JoinRequest) => callApi<Admission>(invitePath(invite), request);
export const watchRun = (watch: string) => callApi<Admission>(`dungeon/watch/${encodeURIComponent(watch)}`, {});

const linkWith = (query: Record<string, string>) => new URL(`?${new URLSearchParams(query)}`, location.href).href;
export const inviteLinkOf = ({ invite }: RunSummary) => linkWith({ invite });
export const watchLinkOf = ({ watch }: RunSummary) => linkWith({ watch });
