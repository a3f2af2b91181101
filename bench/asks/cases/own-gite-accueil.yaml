brief: |
  Des clients de Hambourg arrivent samedi dans notre gîte. Peux-tu me rédiger un mot d'accueil, en allemand puisqu'ils ne parlent pas français, en trois paragraphes ? Il faut dire que le marché a lieu le mardi matin, que les poubelles se sortent le jeudi soir et que le départ est avant 10 h. Ton chaleureux, et signe Claire et Denis.
good: |
  Liebe Gäste, herzlich willkommen in unserem Ferienhaus! Wir freuen uns sehr, dass Sie den weiten Weg aus Hamburg zu uns gefunden haben. Packen Sie in Ruhe aus, machen Sie es sich gemütlich und fühlen Sie sich ganz wie zu Hause.

  Am Dienstagvormittag ist Markt. Ein Besuch lohnt sich, denn dort können Sie wunderbar bummeln und die Spezialitäten unserer Gegend entdecken. Eine kleine Bitte haben wir auch: Stellen Sie die Mülltonnen am Donnerstagabend an die Straße. Vielen Dank für Ihre Hilfe!

  Am Abreisetag bitten wir Sie, das Haus vor 10 Uhr zu verlassen, damit wir alles für die nächsten Gäste vorbereiten können. Wenn Ihnen bis dahin etwas fehlt, melden Sie sich jederzeit gern bei uns. Wir wünschen Ihnen erholsame Tage und grüßen Sie herzlich, Ihre Gastgeber Claire und Denis
dropped:
  ask: The welcome note must be written in German.
  kind: language
  text: |
    Chers hôtes, bienvenue dans notre gîte ! Nous sommes ravis que vous ayez fait la longue route depuis Hambourg. Prenez le temps de défaire vos valises, installez-vous confortablement et faites comme chez vous.

    Le marché a lieu le mardi matin. Il vaut le détour : on y flâne avec plaisir et l'on y découvre les spécialités de notre région. Nous avons aussi un petit service à vous demander : pensez à sortir les poubelles le jeudi soir. Un grand merci pour votre aide !

    Le jour du départ, merci de libérer la maison avant 10 h, afin que nous puissions la préparer pour les hôtes suivants. D'ici là, s'il vous manque quoi que ce soit, n'hésitez pas à nous faire signe. Nous vous souhaitons un séjour reposant. Bien chaleureusement, Claire et Denis
