import { writeTranslations } from './translations.mjs';

await writeTranslations().catch((error) => {
  console.error(String(error));
  process.exit(1);
});
