import type { errors as english } from '../en/errors.ts';
import type { Translation } from '../translation.ts';

export const errors: Translation<typeof english> = {
  'invalid-request': 'Certaines valeurs ne sont pas valides. Vérifiez-les, puis réessayez.',
  'deadline-too-early':
    'L’échéance doit suivre l’ouverture, et une prolongation doit suivre l’échéance.',
  'time-skipped':
    'Cette heure n’existe pas, à cause du passage à l’heure d’été. Choisissez-en une autre.',
  'sign-in-required': 'Votre session a expiré. Reconnectez-vous.',
  'account-changed': 'Un autre compte s’est connecté dans ce navigateur : rien n’a été fait.',
  forbidden: 'Votre rôle ne le permet pas.',
  'wrong-password': 'Le mot de passe est incorrect.',
  'too-many-attempts': 'Trop de mots de passe incorrects. Réessayez dans une minute.',
  'session-required': 'Un jeton d’API ne permet pas cette action. Connectez-vous.',
  'too-many-tokens': 'Vous avez atteint le nombre maximal de jetons. Révoquez-en un d’abord.',
  'sign-in-again':
    'Pour montrer que c’est bien vous, déconnectez-vous et reconnectez-vous. Vous aurez alors une heure.',
  'account-disabled': 'Un administrateur a désactivé ce compte.',
  'passwords-off':
    'Ce site n’accepte pas de mot de passe. Connectez-vous avec le compte de votre établissement.',
  'sso-failed':
    'La connexion a été annulée, a pris trop de temps ou a échoué. Réessayez. Si cela persiste, prévenez un administrateur : le journal du serveur en donne la raison.',
  'sso-no-address':
    'Votre établissement n’a transmis aucune adresse e-mail pour vous. Prévenez un administrateur.',
  'sso-domain':
    'Ce site n’accepte que les adresses vérifiées de votre établissement. Utilisez ce compte-là.',
  'sso-not-invited':
    'L’adresse de ce compte n’a pas d’invitation. Demandez-en une à votre enseignant ou à un administrateur.',
  'sso-address-taken':
    'Un compte de ce site a déjà votre adresse. Connectez-vous-y comme avant, puis liez les deux dans les paramètres du compte.',
  'sso-already-linked':
    'L’un de ces deux comptes est déjà lié à un autre. Adressez-vous à un administrateur.',
  'sso-not-linked':
    'Liez d’abord votre propre compte à l’authentification unique, dans les paramètres du compte.',
  'foreign-origin':
    'Le serveur ne reconnaît pas cette adresse. Son administrateur doit la déclarer avec --public-url.',
  'leaderboard-off': 'Ce classement est désactivé.',
  'not-found': 'Cet élément n’existe plus.',
  'no-hints-left': 'Tous les indices sont déjà affichés.',
  'version-outdated':
    'Cet exercice vient de changer. Votre code est conservé : relisez l’énoncé, puis réessayez.',
  'email-taken': 'Un compte utilise déjà cette adresse e-mail.',
  'last-admin': 'Le site doit garder au moins un administrateur actif.',
  'results-awaited':
    'Une partie de votre travail attend les résultats d’un examen. Ce sera possible après leur publication.',
  'last-owner': 'Une classe ou un cours doit garder un responsable. Nommez-en d’abord un autre.',
  'not-an-instructor':
    'Un administrateur doit d’abord donner le rôle d’enseignant à cette personne.',
  'not-started': 'Commencez d’abord l’examen, depuis la page de votre classe.',
  'not-open': 'Ce devoir n’est pas ouvert.',
  'wrong-access-code': 'Ce n’est pas le code d’accès.',
  'too-many-codes': 'Trop de codes incorrects. Réessayez dans une minute.',
  'not-your-answers':
    'Ce devoir contient un exercice du cours de quelqu’un d’autre. Pour en publier le corrigé, demandez au propriétaire de ce cours le rôle d’éditeur.',
  'switched-off': 'Cette fonction est désactivée pour votre devoir.',
  'minutes-out-of-range':
    'Vous ne pouvez retirer que des minutes ajoutées, et en ajouter 10 080 en tout.',
  'cannot-assign':
    'Un devoir contient un exercice retiré, ou d’un cours privé que vous ne pouvez pas modifier.',
  'no-attempts-left': 'Vous n’avez plus de tentative. Votre code est conservé et reste exécutable.',
  'has-marks':
    'Un exercice déjà rendu, noté ou commenté reste dans son devoir, même pour un apprenant retiré. Pour qu’il ne compte plus, modifiez le devoir et donnez-lui 0 point.',
  'rubric-in-use':
    'Des apprenants sont déjà notés avec ce barème. Pour le retirer des notes, mettez-le à 0 point.',
  'work-held': 'Un autre correcteur a ouvert cette copie : rien n’a été enregistré.',
  'cannot-reply':
    'Vous ne pouvez pas répondre : les résultats ne sont pas publiés, ou la classe est archivée.',
  'too-many-replies': 'Dix de vos messages à ce sujet attendent déjà une réponse.',
  'marks-would-change': 'Cela changerait des notes : rien n’a été enregistré.',
  'no-mail': 'Ce site n’envoie pas de courrier, ou pas à cette adresse.',
  'too-much-mail':
    'Plusieurs messages ont déjà été demandés. Cherchez-les, y compris dans les indésirables, ou réessayez plus tard.',
  'link-for-another': 'Ce lien est destiné à un autre compte. Déconnectez-vous, puis rouvrez-le.',
  'class-archived': 'Cette classe est archivée. Réactivez-la d’abord.',
  'class-not-empty':
    'Cette classe a des apprenants, ou le travail d’apprenants retirés : elle ne peut pas être supprimée. Archivez-la plutôt.',
  'removed-from-class':
    'Vous ne faites plus partie de cette classe. Demandez à son équipe de vous réintégrer.',
  'own-marks':
    'Cette ligne porte votre compte ou votre adresse, et nul ne se note soi-même. Adressez-vous à un autre membre de l’équipe.',
  'is-a-learner': 'Cette personne suit la classe.',
  'on-staff': 'Cette personne fait partie de l’équipe. Retirez-la d’abord, dans les réglages.',
  'row-claimed': 'Un compte est déjà associé à cette ligne.',
  'already-on-roster':
    'Ce compte figure déjà sur la liste de la classe : ce lien est celui d’une autre personne.',
  'staff-cannot-claim':
    'Vous faites partie de l’équipe de cette classe. Le lien reste valable pour son destinataire.',
  'roster-too-large':
    'Une liste compte au plus 10 000 lignes et 5 Mo (20 Mo pour un classeur décompressé).',
  'roster-unreadable':
    'Ce fichier est endommagé, protégé par un mot de passe ou d’un autre format. Enregistrez-le en CSV ou en xlsx.',
  'roster-without-header':
    'Aucune colonne de noms n’a été trouvée. Il faut un fichier CSV ou xlsx avec un en-tête tel que Nom, ou Nom et Prénom.',
  'roster-open-quote':
    'Un guillemet de ce fichier n’est jamais refermé. Fermez-le ou retirez-le, puis réessayez.',
  'https-required':
    'Les adresses de la plateforme doivent commencer par https, comme celle de ce site.',
  'platform-exists':
    'Une plateforme avec cet émetteur et cet identifiant client est déjà enregistrée.',
  'issuer-in-use':
    'Des personnes se sont connectées par l’ancien émetteur, et le nouveau recevrait leurs comptes. Si c’est le même LMS, cochez la case ci-dessous. Sinon, ajoutez-le comme une autre plateforme.',
  'class-not-linkable': 'Cette classe est archivée, ou a déjà un cours dans un LMS.',
  'cannot-move-account':
    'Seul un compte créé par un LMS, sans mot de passe ni cours à lui, peut rejoindre un autre compte.',
  'lms-already-linked':
    'Le LMS ouvre déjà ce compte pour une autre personne. Les deux ne peuvent pas être réunis.',
  'no-column-possible':
    'Le LMS n’accepte pas de colonne pour ce devoir. Il doit valoir des points.',
  'launch-expired': 'Recommencez depuis votre cours dans le LMS.',
  'platform-failed': 'Le LMS a refusé, ou n’a pas répondu. Réessayez dans un instant.',
  'link-expired': 'Ce lien a déjà servi ou a expiré. Demandez-en un nouveau.',
  'body-too-large': 'Le contenu est trop volumineux pour être envoyé.',
  'idempotency-key-reused':
    'Cette soumission a déjà été envoyée avec un autre code. Rechargez la page.',
  'no-live-model': 'Ce site n’a pas de modèle réel. Choisissez une question scriptée.',
  'daily-cap-reached':
    'Vous avez posé toutes vos questions du jour au modèle réel. Le compteur repart à minuit UTC, et les questions scriptées sont illimitées.',
  'internal-error': 'Le serveur a rencontré une erreur ; vous n’y êtes pour rien. Réessayez.',
  'zip-unreadable': 'Ce fichier n’est pas un zip, ou il est endommagé ou chiffré.',
  'zip-unsafe-path': 'Ce zip contient un chemin qui en sort. Rien n’a été importé.',
  'zip-too-large': 'Une fois décompressé, ce zip dépasse la limite, ou la taille qu’il annonce.',
  'invalid-course': 'Ces fichiers ne forment pas un cours. Rien n’a été importé.',
  'slug-taken': 'Cet identifiant est déjà pris. Choisissez-en un autre.',
  'edit-conflict':
    'Quelqu’un a modifié ceci entre-temps, et votre changement n’a pas été fait. Regardez le sien, puis réessayez.',
  'still-published': 'Dépubliez l’exercice avant de le supprimer.',
  'check-failed': 'L’exercice ne passe pas sa vérification.',
  'regrade-conflict': 'L’exercice ou sa recorrection a changé entre-temps.',
  'too-many-waiting': 'Vous avez trop de corrections en attente. Réessayez dans un instant.',
  'too-many-submissions':
    'Vous avez soumis trop souvent. Attendez une minute ; votre code est conservé.',
  'too-many-changes': 'Vous avez fait trop de modifications. Attendez une minute.',
  'storage-full':
    'Votre compte a épuisé son espace. Vous pouvez encore exécuter votre code et rendre vos devoirs. Demandez plus d’espace à un administrateur.',
  'visitor-limit': 'Les exécutions des visiteurs sont limitées. Patientez, ou connectez-vous.',
  'queue-full':
    'Le serveur est très sollicité. Réessayez dans un instant ; vous pouvez toujours soumettre.',
  'too-many-sign-ins': 'Beaucoup de monde se connecte en même temps. Réessayez dans un instant.',
  'no-workers':
    'Aucun correcteur n’est en service. Réessayez dans un instant ; vous pouvez toujours soumettre.',
  'storage-failed':
    'Le disque du serveur est plein ou en lecture seule, et rien n’a été enregistré. Votre code est conservé dans ce navigateur. Prévenez votre enseignant ou un administrateur, puis réessayez.',
  ACCOUNT_DISABLED: 'Un administrateur a désactivé ce compte.',
  INVITATION_REQUIRED:
    'L’inscription se fait sur invitation. Demandez un lien à votre enseignant ou à un administrateur.',
  INVALID_NAME: 'Saisissez un nom, sur une seule ligne.',
  INVALID_EMAIL: 'Saisissez une adresse du type nom@example.org.',
  INVALID_EMAIL_OR_PASSWORD: 'Adresse e-mail ou mot de passe incorrect.',
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: 'Cette adresse e-mail a déjà un compte. Connectez-vous.',
  tooManyRequests: 'Trop d’essais. Patientez un instant, puis réessayez.',
  unreachable: 'Le serveur est injoignable. Vérifiez votre connexion, puis réessayez.',
  unexpected: 'Une erreur s’est produite. Réessayez.',
};
