import { type ReactNode, useState } from 'react';
import { chooseLanguage, LANGUAGES, type Locale, LOCALES } from '../i18n/language';
import { useText } from '../i18n/text';
import styles from './LanguagePicker.module.css';
import { messages } from './messages';

/** Each language is named in itself, so that anyone can find their own from any other. */
export function LanguagePicker(): ReactNode {
  const t = useText(messages);
  const [hasFailed, setFailed] = useState(false);
  const choose = (locale: Locale): void => {
    setFailed(false);
    chooseLanguage(locale).catch(() => setFailed(true));
  };
  return (
    <div className={styles.picker} role="group" aria-label={t('language')}>
      {LOCALES.map((locale) => (
        <button
          key={locale}
          type="button"
          lang={LANGUAGES[locale].tag}
          aria-pressed={locale === t.locale}
          onClick={() => choose(locale)}
        >
          {LANGUAGES[locale].name}
        </button>
      ))}
      {hasFailed && <p role="alert">{t('language.failed')}</p>}
    </div>
  );
}
