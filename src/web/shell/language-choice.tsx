import { LANGUAGES, type Language, language, t } from './language.ts';
import { chosenLanguage } from './mount.tsx';
import './language-choice.css';

export function LanguageChoice() {
  return (
    <select
      class="language-choice"
      aria-label={t('Language')}
      value={language()}
      onChange={({ currentTarget }) => (chosenLanguage.value = currentTarget.value as Language)}
    >
      {Object.entries(LANGUAGES).map(([tag, name]) => (
        <option key={tag} value={tag} lang={tag}>
          {name}
        </option>
      ))}
    </select>
  );
}
