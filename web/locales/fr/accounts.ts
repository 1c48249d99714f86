import type { accounts as english } from '../en/accounts.ts';
import type { Translation } from '../translation.ts';

export const accounts: Translation<typeof english> = {
  signIn: 'Se connecter',
  signUp: 'S’inscrire',
  signOut: 'Se déconnecter',
  stillSignedIn: 'La déconnexion a échoué',
  signInTitle: 'Connexion',
  signInText: 'Reprenez là où vous en étiez.',
  signUpTitle: 'Créez votre compte',
  signUpText: 'Exécutez votre code, gagnez de l’XP et suivez votre progression.',
  signInToGoOn: 'Connectez-vous pour continuer',
  workKept: 'Votre saisie est conservée telle quelle.',
  createAccount: 'Créer le compte',
  haveAccount: 'Vous avez déjà un compte ?',
  noAccount: 'Pas encore de compte ?',
  forgotten:
    'Mot de passe oublié ? Un administrateur peut vous fournir un lien de réinitialisation.',
  continueWith: 'Continuer avec {{name}}',
  orPassword: 'ou avec un mot de passe',
  refused: 'Cette connexion n’a pas abouti',
  forgot: 'Mot de passe oublié',
  name: 'Nom affiché',
  nameHelp: 'Il apparaît dans le classement.',
  email: 'E-mail',
  password: 'Mot de passe',
  passwordHelp: 'Au moins {{min}} caractères.',
  passwordMissing: 'Saisissez votre mot de passe.',
  passwordLength: 'Utilisez entre {{min}} et {{max}} caractères.',
  setPassword: 'Enregistrer le mot de passe',
  deadLink: 'Ce lien n’est plus valide',
  deadLinkText:
    'Si vous l’avez déjà utilisé, il suffit désormais de vous connecter. Sinon, demandez-en un nouveau.',
  roles: {
    learner: 'Apprenant',
    instructor: 'Enseignant',
    admin: 'Administrateur',
  },
  links: {
    setup: {
      title: 'Configurez Toolsmith',
      text: 'Créez le premier compte administrateur. Ce lien ne sert qu’une fois.',
    },
    invitation: {
      title: 'Votre invitation',
      text: 'Créez votre compte {{role}}. Ce lien ne sert qu’une fois.',
    },
    'sign-in': {
      title: 'Se connecter',
      text: 'Ce lien ouvre le compte {{email}}. Il ne sert qu’une fois.',
    },
    verification: {
      title: 'Vérifiez votre adresse',
      text: 'Confirmez que {{email}} est bien à vous.',
    },
    'password-reset': {
      title: 'Nouveau mot de passe',
      text: 'Vos autres sessions seront fermées.',
    },
  },
};
