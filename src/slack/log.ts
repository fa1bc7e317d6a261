import { ErrorCode, type WebAPIHTTPError, type WebAPIPlatformError } from '@slack/web-api';

export const DEPENDENCIES = ['slack', 'database', 'cluster', 'model'] as const;

/** The fields of a log line that the metrics count. */
export interface Measured {
  /** The system that failed. */
  dependency?: (typeof DEPENDENCIES)[number];
  limit?: string;
  /** Of a question that has been taken over. */
  attempts?: number;
  verdict?: string;
  pattern?: string;
  seconds?: number;
}

type Write = (fields: Measured & Record<string, unknown>, message: string) => void;

export interface Log {
  info: Write;
  warn: Write;
  error: Write;
}

/** Slack's own word for a refused call, such as `missing_scope`. */
export function slackError(error: unknown): string | undefined {
  const { code, data } = Object(error) as Partial<WebAPIPlatformError>;
  return code === ErrorCode.PlatformError ? data?.error : undefined;
}

/** An error's kind and place. Its message is left out, because it may quote the paste. */
export function failure(error: unknown): Record<string, unknown> {
  const { name, code, message = '', stack = '' } = Object(error) as Partial<NodeJS.ErrnoException>;
  return {
    error: name,
    code: slackError(error) ?? code,
    at: stack
      .replace(message, '')
      .match(/(?<=^ {4}at ).*/gm)
      ?.join('\n'),
  };
}

export function slackFailure(error: unknown): Measured & Record<string, unknown> {
  const { name, code, statusCode } = Object(error) as Partial<WebAPIHTTPError>;
  return { dependency: 'slack', error: name, code: slackError(error) ?? code, status: statusCode };
}
