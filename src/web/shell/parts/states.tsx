import { t } from '../language.ts';
import './text.css';

export function Loading({ children = t('Loading…') }) {
  return (
    <p class="aside" role="status">
      {children}
    </p>
  );
}

export function Failure({ children, onRetry }: { children: string; onRetry(): void }) {
  return (
    <p class="failure" role="alert">
      {children}{' '}
      <button type="button" class="text-link" onClick={onRetry}>
        {t('Try again')}
      </button>
    </p>
  );
}
