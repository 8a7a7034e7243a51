# A made-up lending library: the habits of APIs that are not shaped like Azure's.
openapi: 3.1.0
info:
  title: Library
  description: Catalogues books and lends their copies to members.
  version: 1.0.0
servers:
  - url: https://{branch}.library.example.com/v1
    variables:
      branch:
        description: The branch whose shelves to use.
        default: central
security:
  - apiKey: []
  - oauth: [library]

paths:
  /books:
    get:
      operationId: listBooks
      summary: Search the catalogue.
      tags: [books]
      parameters:
        - name: author
          in: query
          description: Keep only this author's books.
          schema: {type: string}
        - name: cursor
          in: query
          description: The `next_cursor` of the page before.
          schema: {type: string}
        - name: limit
          in: query
          description: The most books that one page may hold.
          schema: {type: integer, minimum: 1, maximum: 100, default: 20}
      responses:
        "200":
          description: One page of books.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BookPage"}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: createBook
      summary: Add a book to the catalogue.
      tags: [books]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewBook"}
            example:
              title: Middlemarch
              author: George Eliot
              edition: {kind: print, pages: 880}
      responses:
        "201": {$ref: "#/components/responses/Book"}
        default: {$ref: "#/components/responses/Problem"}

  /books/{book_id}:
    parameters: [{$ref: "#/components/parameters/BookId"}]
    get:
      operationId: getBook
      summary: Fetch a book.
      tags: [books]
      responses:
        "200": {$ref: "#/components/responses/Book"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      operationId: updateBook
      summary: Change a book.
      tags: [books]
      requestBody:
        required: true
        content:
          application/merge-patch+json:
            schema: {$ref: "#/components/schemas/BookPatch"}
            example: {subtitle: null, genres: [fiction]}
      responses:
        "200": {$ref: "#/components/responses/Book"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteBook
      summary: Take a book out of the catalogue.
      tags: [books]
      responses:
        "204": {description: The book is gone.}
        default: {$ref: "#/components/responses/Problem"}

  /books/{book_id}/cover:
    parameters: [{$ref: "#/components/parameters/BookId"}]
    get:
      operationId: downloadCover
      summary: Download the picture of a book's cover.
      tags: [books]
      responses:
        "200":
          description: The picture.
          content:
            image/png:
              schema: {type: string, contentMediaType: image/png}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: uploadCover
      summary: Upload a picture of a book's cover.
      tags: [books]
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [picture]
              properties:
                picture:
                  description: The cover, as a PNG file.
                  type: string
                  contentMediaType: image/png
                caption:
                  description: What the picture shows, for those who cannot see it.
                  type: string
            encoding:
              picture: {contentType: image/png}
      responses:
        "204": {description: The picture is stored.}
        default: {$ref: "#/components/responses/Problem"}

  /books/{book_id}/loans:
    parameters: [{$ref: "#/components/parameters/BookId"}]
    get:
      operationId: listLoans
      summary: List a book's loans, newest first.
      tags: [loans]
      parameters:
        - name: page
          in: query
          description: Which page to fetch, counted from 1.
          schema: {type: integer, minimum: 1, default: 1}
        - name: per_page
          in: query
          description: The most loans that one page may hold.
          schema: {type: integer, minimum: 1, maximum: 100, default: 20}
      responses:
        "200":
          description: One page of loans.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/LoanPage"}
        default: {$ref: "#/components/responses/Problem"}
    post:
      operationId: createLoan
      summary: Lend a copy of a book.
      tags: [loans]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewLoan"}
            example: {card_number: C-1042}
      responses:
        "201": {$ref: "#/components/responses/Loan"}
        default: {$ref: "#/components/responses/Problem"}

  /books/{book_id}/loans/{loan_id}:
    parameters:
      - $ref: "#/components/parameters/BookId"
      - $ref: "#/components/parameters/LoanId"
    get:
      operationId: getLoan
      summary: Fetch a loan.
      tags: [loans]
      responses:
        "200": {$ref: "#/components/responses/Loan"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      operationId: deleteLoan
      summary: End a loan and put the copy back on the shelf.
      tags: [loans]
      responses:
        "204": {description: The copy is back.}
        default: {$ref: "#/components/responses/Problem"}

  /books/{book_id}/loans/{loan_id}/renew:
    parameters:
      - $ref: "#/components/parameters/BookId"
      - $ref: "#/components/parameters/LoanId"
    post:
      operationId: renewLoan
      summary: Move a loan's due date forward.
      tags: [loans]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Renewal"}
            example: {days: 14}
      responses:
        "200": {$ref: "#/components/responses/Loan"}
        default: {$ref: "#/components/responses/Problem"}

  /policy:
    get:
      operationId: getPolicy
      summary: Fetch the branch's lending rules.
      tags: [policy]
      responses:
        "200": {$ref: "#/components/responses/Policy"}
        default: {$ref: "#/components/responses/Problem"}
    put:
      operationId: replacePolicy
      summary: Replace the branch's lending rules.
      tags: [policy]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Policy"}
      responses:
        "200": {$ref: "#/components/responses/Policy"}
        default: {$ref: "#/components/responses/Problem"}

  /events:
    get:
      operationId: watchEvents
      summary: Follow loans as they change.
      tags: [events]
      responses:
        "200":
          description: One event for each change, until the client hangs up.
          content:
            text/event-stream:
              schema: {$ref: "#/components/schemas/LoanEvent"}
        default: {$ref: "#/components/responses/Problem"}

webhooks:
  loanOverdue:
    post:
      operationId: loanOverdue
      summary: Sent on the morning after a loan was due.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/OverdueNotice"}
      responses:
        "204": {description: The notice arrived.}

components:
  securitySchemes:
    apiKey:
      type: apiKey
      description: A key from the branch's front desk.
      in: header
      name: X-API-Key
    oauth:
      type: oauth2
      flows:
        clientCredentials:
          tokenUrl: https://login.example.com/oauth/token
          scopes:
            library: Read and change books and loans.

  parameters:
    BookId:
      name: book_id
      in: path
      description: The book's id.
      required: true
      schema: {type: string}
    LoanId:
      name: loan_id
      in: path
      description: The loan's id.
      required: true
      schema: {type: integer}

  responses:
    Book:
      description: The book.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Book"}
          example:
            id: b-17
            title: Middlemarch
            subtitle: null
            author: George Eliot
            edition: {kind: print, pages: 880}
            added_at: "2024-03-01T09:30:00Z"
    Loan:
      description: The loan.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Loan"}
          example:
            id: 5
            book_id: b-17
            card_number: C-1042
            due_on: "2024-03-22"
            renewed_at: null
    Policy:
      description: The lending rules.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Policy"}
    Problem:
      description: The request failed.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}

  schemas:
    NewBook:
      description: What the catalogue needs to know about a book.
      type: object
      required: [title, author, edition]
      properties:
        title:
          description: The title on its cover.
          type: string
        author:
          description: Who wrote it.
          type: string
        edition: {$ref: "#/components/schemas/Edition"}
        subtitle:
          description: The line under the title, if it has one.
          type: [string, "null"]
        genres:
          description: The shelves that it belongs on.
          type: array
          items: {$ref: "#/components/schemas/Genre"}

    Book:
      description: A book in the catalogue.
      type: object
      allOf: [{$ref: "#/components/schemas/NewBook"}]
      required: [id, added_at]
      properties:
        id:
          description: Chosen by the library.
          type: string
          readOnly: true
        added_at:
          description: When it entered the catalogue.
          type: string
          format: date-time
          readOnly: true

    BookPatch:
      description: The fields of a book to change.
      type: object
      properties:
        title:
          description: The title on its cover.
          type: string
        subtitle:
          description: The line under the title; null removes it.
          type: [string, "null"]
        genres:
          description: The shelves that it belongs on.
          type: array
          items: {$ref: "#/components/schemas/Genre"}

    BookPage:
      description: One page of books.
      type: object
      required: [items, next_cursor]
      properties:
        items:
          type: array
          items: {$ref: "#/components/schemas/Book"}
        next_cursor:
          description: Leads to the next page; null on the last.
          type: [string, "null"]

    Genre:
      description: A section of the library.
      type: string
      enum: [fiction, history, poetry, science]

    Edition:
      description: The form that a book takes.
      oneOf:
        - $ref: "#/components/schemas/PrintEdition"
        - $ref: "#/components/schemas/AudioEdition"
      discriminator:
        propertyName: kind
        mapping:
          print: "#/components/schemas/PrintEdition"
          audio: "#/components/schemas/AudioEdition"

    PrintEdition:
      description: A book on paper.
      type: object
      required: [kind, pages]
      properties:
        kind: {type: string, const: print}
        pages:
          description: How many pages it has.
          type: integer
        isbn:
          description: Its ISBN, if it is new enough to have one.
          type: [string, "null"]

    AudioEdition:
      description: A book read aloud.
      type: object
      required: [kind, length]
      properties:
        kind: {type: string, const: audio}
        length:
          description: How long it plays.
          type: string
          format: duration
        narrator:
          description: Who reads it.
          type: string

    NewLoan:
      description: A request to borrow a book.
      type: object
      required: [card_number]
      properties:
        card_number:
          description: The number on the borrower's library card.
          type: string
        due_on:
          description: The last day of the loan; the policy decides unless set.
          type: string
          format: date

    Loan:
      description: A copy of a book in a member's hands.
      type: object
      required: [id, book_id, card_number, due_on]
      properties:
        id:
          description: Chosen by the library.
          type: integer
          readOnly: true
        book_id:
          description: The book that was lent.
          type: string
        card_number:
          description: The number on the borrower's library card.
          type: string
        due_on:
          description: The last day of the loan.
          type: string
          format: date
        renewed_at:
          description: When it was last renewed; null if never.
          type: [string, "null"]
          format: date-time

    LoanPage:
      description: One page of loans.
      type: object
      required: [items, page, total_pages]
      properties:
        items:
          type: array
          items: {$ref: "#/components/schemas/Loan"}
        page:
          description: Which page this is.
          type: integer
        total_pages:
          description: How many pages there are.
          type: integer

    Renewal:
      description: A request to keep a book longer.
      type: object
      required: [days]
      properties:
        days:
          description: How many days to add.
          type: integer
          minimum: 1

    Policy:
      description: A branch's lending rules.
      type: object
      required: [loan_days]
      properties:
        loan_days:
          description: How many days a new loan lasts.
          type: integer
        max_renewals:
          description: How often a loan may be renewed; null for no limit.
          type: [integer, "null"]

    LoanEvent:
      description: A change to a loan.
      type: object
      required: [change, loan]
      properties:
        change:
          description: What happened.
          type: string
          enum: [lent, renewed, returned]
        loan: {$ref: "#/components/schemas/Loan"}

    OverdueNotice:
      description: Word that a book is late.
      type: object
      required: [loan, days_late]
      properties:
        loan: {$ref: "#/components/schemas/Loan"}
        days_late:
          description: How many days have passed since it was due.
          type: integer

    Problem:
      description: Why a request failed, in the form of RFC 9457.
      type: object
      properties:
        type:
          description: A URI that names the kind of problem.
          type: string
        title:
          description: The kind of problem, in words.
          type: string
        status:
          description: The HTTP status.
          type: integer
        detail:
          description: What went wrong this time.
          type: string
