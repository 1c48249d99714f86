import { z } from 'zod';
import { asName } from '../../base/one-line.ts';
import { lmsUrlSchema, type Platform, timeZoneSchema } from '../../contract/index.ts';
import { assignmentIdIn, DEEP_LINKING, GRADES_CLAIM, LTI, ROSTER_CLAIM, SCOPES } from '../names.ts';
import { detailsSchema, idSchema, optionalText, type Person, personOf } from '../people/person.ts';
import { parseOrRefuse } from '../refusal.ts';

/** What we use of a platform's message: someone followed a link, or is to pick what a new one opens. */
export type Launch = Common & ({ link: Link; picker?: never } | { picker: Picker; link?: never });

interface Common {
  platform: Platform;
  deploymentId: string;
  person: Person;
  timeZone: string | undefined;
  course?: { contextId: string; title: string; membersUrl?: string; columnsUrl?: string };
  /** The key of our page in the LMS's frame, if the launch began there. */
  frame?: string;
  /** Set on a first launch by someone who seems to have an account already. */
  mayHaveAccount?: boolean;
  /** The class in which it has given the person their place. */
  placedIn?: number;
}

export interface Link {
  id: string;
  /** The assignment that it was made for. */
  named?: number;
  columnUrl?: string;
}

export interface Picker {
  returnUrl: string;
  data?: string;
  takesColumn: boolean;
}

const serviceUrl = lmsUrlSchema.optional().catch(undefined);

const commonSchema = detailsSchema.extend({
  sub: idSchema,
  [`${LTI}/version` as const]: z.literal('1.3.0'),
  [`${LTI}/message_type` as const]: z.enum(['LtiResourceLinkRequest', 'LtiDeepLinkingRequest']),
  [`${LTI}/deployment_id` as const]: idSchema,
  [`${LTI}/roles` as const]: z.array(z.string()),
  [`${LTI}/context` as const]: z
    .object({ id: idSchema, title: optionalText, label: optionalText })
    .nullish(),
  [`${LTI}/custom` as const]: z.record(z.string(), z.unknown()).catch({}),
  [ROSTER_CLAIM]: z.object({ context_memberships_url: serviceUrl }).nullish(),
  [GRADES_CLAIM]: z
    .object({ scope: z.array(z.string()).catch([]), lineitems: serviceUrl, lineitem: serviceUrl })
    .nullish(),
});
const linkSchema = z.object({ [`${LTI}/resource_link` as const]: z.object({ id: idSchema }) });
const pickerSchema = z.object({
  [`${DEEP_LINKING}/deep_linking_settings` as const]: z.object({
    deep_link_return_url: z.url({ protocol: /^https?$/ }),
    accept_types: z
      .array(z.string())
      .refine((types) => types.includes('ltiResourceLink'), 'Expected ltiResourceLink'),
    accept_lineitem: z.boolean().catch(true),
    data: z.string().nullish(),
  }),
});

/** `payload` is a token's, whose signature has been checked. */
export function readLaunch(platform: Platform, payload: unknown): Launch {
  const claims = parseOrRefuse(commonSchema, payload);
  const [context, custom] = [claims[`${LTI}/context`], claims[`${LTI}/custom`]];
  const grades = claims[GRADES_CLAIM];
  const launch: Common = {
    platform,
    deploymentId: claims[`${LTI}/deployment_id`],
    person: personOf(claims.sub, claims[`${LTI}/roles`], claims),
    timeZone: timeZoneSchema.safeParse(custom.time_zone).data,
  };
  if (context) {
    launch.course = {
      contextId: context.id,
      title: asName(context.title) || asName(context.label) || asName(`LMS ${context.id}`),
      membersUrl: claims[ROSTER_CLAIM]?.context_memberships_url,
      columnsUrl: grades?.scope.includes(SCOPES.columns) ? grades.lineitems : undefined,
    };
  }
  if (claims[`${LTI}/message_type`] === 'LtiResourceLinkRequest') {
    const { id } = parseOrRefuse(linkSchema, payload)[`${LTI}/resource_link`];
    const named = assignmentIdIn(custom.assignment);
    return { ...launch, link: { id, named, columnUrl: grades?.lineitem } };
  }
  const settings = parseOrRefuse(pickerSchema, payload)[`${DEEP_LINKING}/deep_linking_settings`];
  const { deep_link_return_url: returnUrl, data, accept_lineitem: takesColumn } = settings;
  return { ...launch, picker: { returnUrl, data: data ?? undefined, takesColumn } };
}
