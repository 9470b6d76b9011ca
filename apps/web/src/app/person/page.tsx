export { DossierScreen as default } from '../../features/dossier/DossierScreen';
